import { extname } from 'node:path';
import { type AnyFormatName, FORMAT_NAMES, formatOfExtension, isBinary } from '../../formats/formats';
import type { AnyExportOptions } from '../../index';
import { CannotRun } from '../exit';
import { STANDARD_STREAM } from '../files';
import { refuseToOverwrite, writeResult } from '../output';
import { askFile, NOT_FOR_TERMINAL, noteDefaultGraph } from '../question';
import { tell } from '../terminal';
import { withNodesSplit } from './node-lists';

export async function exportView(path: string, flags: AnyExportOptions & { output?: string }): Promise<void> {
  const { output = STANDARD_STREAM, ...options } = flags;
  refuseToOverwrite(path, output);
  const to = options.to ?? formatOf(output);
  if (isBinary(to) && output === STANDARD_STREAM && process.stdout.isTTY)
    throw new CannotRun(NOT_FOR_TERMINAL);
  await askFile(
    path,
    'Exporting',
    async (document) => {
      if (options.claim === undefined && options.against === undefined)
        noteDefaultGraph('Exporting', document, options.graph);
      const result = await document.export({
        ...withNodesSplit(document, options),
        to,
        onNote: (note) => tell('note', note),
      });
      await writeResult(output, result);
    },
    (named) => refuseToOverwrite(named, output),
  );
}

/** No claim is all digits. */
export const parseClaim = (text: string): number | string => (/^\d+$/.test(text) ? Number(text) : text);

function formatOf(output: string): AnyFormatName {
  const extension = extname(output);
  const format = extension === '' ? 'cgraph' : formatOfExtension(extension);
  if (format !== undefined) return format;
  throw new CannotRun(
    `No format has the extension ${extension}. Choose one with --to: ${FORMAT_NAMES.join(', ')}.`,
  );
}
