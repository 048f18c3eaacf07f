import { Analysis } from '../../analysis/analysis';
import { languagesOf } from '../../formats/detect';
import { isAboutKind } from '../../formats/import/given-kind';
import type { SourceName } from '../../formats/import/sources';
import { CgraphError } from '../error';
import { analyseWithFiles, type ReadFile } from '../files';
import { importGraph, type ImportOptions } from '../import';
import { withoutBom } from '../text';

export interface Source {
  readonly text: string;
  readonly path?: string;
  /** Reads the files that the text names. */
  readonly read: ReadFile;
}

export interface Opened {
  readonly analysis: Analysis;
  /** Undefined for `.cgraph` text. */
  readonly from?: SourceName;
  readonly warnings: readonly string[];
}

/** `.cgraph` text is read as it is, and any other is imported. */
export async function open({ text, path = '', read }: Source, options: ImportOptions): Promise<Opened> {
  const ours = (): Opened => ({ analysis: analyseWithFiles(withoutBom(text), read), warnings: [] });
  const oursIfSound = (): Opened | undefined => {
    const opened = ours();
    const { graphs } = opened.analysis.model;
    return graphs.some(({ broken }) => !broken) ? opened : undefined;
  };
  if (/\.cgraph$/i.test(path)) return ours();
  const isUnnamed = !/\.\w+$/.test(path) && !options.from;
  const likely = isUnnamed && languagesOf(text, { mayBeOurs: true }).length === 0 && oursIfSound();
  if (likely) return likely;
  try {
    const imported = await importGraph(text, { ...options, fileName: path || undefined });
    const warnings = imported.warnings
      // Nobody can change the keyword of a text that is not kept.
      .filter(({ message }) => !isAboutKind(message, 'graph'))
      .map(({ message, line }) => `Import warning: ${line === undefined ? '' : `line ${line}: `}${message}.`);
    return { analysis: new Analysis(imported.text), from: imported.from, warnings };
  } catch (error) {
    const renamed =
      error instanceof CgraphError && error.code === 'argument' && /->|--|o-o/.test(text) && oursIfSound();
    if (renamed) return renamed;
    throw error;
  }
}
