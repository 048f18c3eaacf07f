/**
 * Other tools' formats. Each has a folder with its reader and writer. import/ holds the steps that every import
 * takes, table/ what edge lists and matrices share, and shared/ the rest. This file lists what can be written.
 */
import { writeSvg, writeTikz } from './figures';
import { type Format, TEXT_FORMATS, type TextFormatName } from './text-formats';

export type FormatName = TextFormatName | 'svg' | 'tikz';

export const FORMATS: Readonly<Record<FormatName, Format>> = {
  ...TEXT_FORMATS,
  svg: { extensions: ['.svg'], holdsNotes: false, write: writeSvg },
  tikz: { extensions: ['.tex', '.tikz'], holdsNotes: false, write: writeTikz },
};

export const FORMAT_NAMES = Object.keys(FORMATS) as readonly FormatName[];

export const formatOfExtension = (extension: string): FormatName | undefined =>
  FORMAT_NAMES.find((name) => FORMATS[name].extensions.includes(extension.toLowerCase()));
