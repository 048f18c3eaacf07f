/**
 * Other tools' formats. Each has a folder with its reader and writer. import/ holds the steps that every import
 * takes, table/ what edge lists and matrices share, and shared/ the rest. This file lists what can be written.
 */
import { TEXT_FORMATS, type TextFormatName } from './text-formats';

const FIGURE_FORMATS = {
  svg: { extensions: ['.svg'] },
  tikz: { extensions: ['.tex', '.tikz'] },
  png: { extensions: ['.png'] },
  pdf: { extensions: ['.pdf'] },
};

export type FigureFormatName = keyof typeof FIGURE_FORMATS;
/** Those that are written as bytes. */
export type BinaryFormatName = 'png' | 'pdf';
/** Those that are written as text. */
export type FormatName = TextFormatName | 'svg' | 'tikz';
export type AnyFormatName = FormatName | BinaryFormatName;

const FORMATS = { ...TEXT_FORMATS, ...FIGURE_FORMATS };

export const FORMAT_NAMES = Object.keys(FORMATS) as readonly AnyFormatName[];

export const isFigure = (name: AnyFormatName): name is FigureFormatName => name in FIGURE_FORMATS;
export const isBinary = (name: AnyFormatName): name is BinaryFormatName => name === 'png' || name === 'pdf';

export const formatOfExtension = (extension: string): AnyFormatName | undefined =>
  FORMAT_NAMES.find((name) => FORMATS[name].extensions.includes(extension.toLowerCase()));
