import type { ImportWarning } from '../formats/import/reader';
import { MATRIX_CONVENTIONS, SOURCE_NAMES, type SourceName } from '../formats/import/sources';
import { BLOCK_KINDS } from '../formats/shared/block-kind';
import { convertChecked } from './conversion';
import { CgraphError } from './error';
import { checkChoice } from './request';
import { checkText } from './text';

export interface ImportOptions {
  /** Without it, the format is told from the text. A matrix needs it, unless pcalg's heading is above it. */
  readonly from?: SourceName;
  /** It names a graph that has no name, and its extension decides where the text fits several formats. */
  readonly fileName?: string;
  /** The kind of each block. Without it, the edges decide. A circle outside a `pag` is an error. */
  readonly kind?: (typeof BLOCK_KINDS)[number];
}

export interface Imported {
  /** Tidy `.cgraph` text with no error. The warnings are comments at its top. */
  readonly text: string;
  /** The format that was read. */
  readonly from: SourceName;
  readonly warnings: readonly ImportWarning[];
}

/**
 * Turns another tool's text into `.cgraph` text. It rejects with a `CgraphError`: `argument` if the format must be
 * given, and `document` if the text cannot be read.
 */
export async function importGraph(
  text: string,
  { from, fileName, kind }: ImportOptions = {},
): Promise<Imported> {
  checkText('importGraph', text);
  if (from !== undefined) checkChoice('format', from, SOURCE_NAMES);
  if (kind !== undefined) checkChoice('kind', kind, BLOCK_KINDS);
  const result = await convertChecked(text, { from, fileName, kind });
  const cannot = `Cannot import ${fileName ?? 'the text'}`;
  switch (result.kind) {
    case 'converted':
      return { text: result.text, from: result.from, warnings: result.warnings };
    case 'refused':
      throw new CgraphError('document', `${cannot}: ${result.reason.replace(/\.$/, '')}.`);
    case 'unknown-format':
      throw new CgraphError(
        'argument',
        `${cannot}: its format is not recognised. Name it with --from: ${SOURCE_NAMES.join(', ')}.`,
      );
    case 'unknown-convention': {
      const conventions = Object.entries(MATRIX_CONVENTIONS).map(
        ([name, { summary }]) => `${name} (${summary})`,
      );
      throw new CgraphError(
        'argument',
        `${cannot}: it looks like a matrix, and tools disagree on which way one points. ` +
          `Choose with --from: ${conventions.join(', ')}. For an edge list, choose csv.`,
      );
    }
  }
}
