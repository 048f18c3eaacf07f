import { extname } from 'node:path';
import { FORMAT_NAMES, formatOfExtension } from '../../formats/formats';
import type { ExportOptions, FormatName } from '../../index';
import { CannotRun } from '../exit';
import { STANDARD_STREAM } from '../files';
import { refuseToOverwrite, writeResult } from '../output';
import { askFile, noteDefaultGraph } from '../question';
import { tell } from '../terminal';

export async function exportView(path: string, flags: ExportOptions & { output?: string }): Promise<void> {
  const { output = STANDARD_STREAM, ...options } = flags;
  refuseToOverwrite(path, output);
  const to = options.to ?? formatOf(output);
  await askFile(
    path,
    'Exporting',
    async (document) => {
      noteDefaultGraph('Exporting', document, options.graph);
      const result = await document.export({ ...options, to, onNote: (note) => tell('note', note) });
      await writeResult(output, result);
    },
    (named) => refuseToOverwrite(named, output),
  );
}

function formatOf(output: string): FormatName {
  const extension = extname(output);
  const format = extension === '' ? 'cgraph' : formatOfExtension(extension);
  if (format !== undefined) return format;
  throw new CannotRun(
    `No format has the extension ${extension}. Choose one with --to: ${FORMAT_NAMES.join(', ')}.`,
  );
}
