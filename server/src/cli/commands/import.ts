import { CgraphError, importGraph, type ImportOptions } from '../../index';
import { CannotRun } from '../exit';
import { displayName, readText, STANDARD_STREAM } from '../files';
import { refuseToOverwrite, writeResult } from '../output';
import { tell } from '../terminal';

export async function importFile(path: string, flags: ImportOptions & { output?: string }): Promise<void> {
  const { from, kind, output = STANDARD_STREAM } = flags;
  refuseToOverwrite(path, output);
  const fileName = path === STANDARD_STREAM ? undefined : path;
  const { text, warnings } = await importGraph(await readText(path), { from, fileName, kind }).catch(
    (error) => {
      throw error instanceof CgraphError ? new CannotRun(error.message) : error;
    },
  );
  for (const { message, line } of warnings)
    tell('warning', `${displayName(path)}${line === undefined ? '' : `:${line}`}: ${message}`);
  await writeResult(output, text);
}
