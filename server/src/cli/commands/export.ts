import { extname } from 'node:path';
import { FORMAT_NAMES, formatOfExtension, isBinary } from '../../formats/formats';
import type { AnyExportOptions } from '../../index';
import { CannotRun } from '../exit';
import { STANDARD_STREAM } from '../files';
import { refuseToOverwrite, writeResult } from '../output';
import { askFile, NOT_FOR_TERMINAL, noteDefaultGraph } from '../question';
import { tell } from '../terminal';
import { withNodesSplit } from './node-lists';
import { exportPage } from './export-page';

/** Only the command writes a web page, as it is made from files beside the program. */
export const EXPORT_FORMATS = [...FORMAT_NAMES, 'html'] as const;
type Format = (typeof EXPORT_FORMATS)[number];

type Flags = Omit<AnyExportOptions, 'to'> & { readonly to?: Format; readonly output?: string };

export async function exportView(path: string, flags: Flags): Promise<void> {
  const { output = STANDARD_STREAM, to: chosen, ...options } = flags;
  refuseToOverwrite(path, output);
  const to = chosen ?? formatOf(output);
  if (to === 'html') {
    const given = Object.keys(options).filter((flag) => flag !== 'legend');
    return exportPage(path, output, options.legend === false ? [...given, 'no-legend'] : given);
  }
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

function formatOf(output: string): Format {
  const extension = extname(output);
  if (/^\.html?$/i.test(extension)) return 'html';
  const format = extension === '' ? 'cgraph' : formatOfExtension(extension);
  if (format !== undefined) return format;
  throw new CannotRun(
    `No format has the extension ${extension}. Choose one with --to: ${EXPORT_FORMATS.join(', ')}.`,
  );
}
