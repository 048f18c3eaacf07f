import { CgraphError, type Imported, importGraph, type ImportOptions } from '../../index';
import { CannotRun } from '../exit';
import { displayName, readText, STANDARD_STREAM } from '../files';
import { refuseToOverwrite, writeResult } from '../output';
import { tell } from '../terminal';

export async function importFile(path: string, flags: ImportOptions & { output?: string }): Promise<void> {
  const { from, output = STANDARD_STREAM } = flags;
  refuseToOverwrite(path, output);
  const { text, warnings } = await imported(path, from);
  for (const { message, line } of warnings)
    tell('warning', `${displayName(path)}${line === undefined ? '' : `:${line}`}: ${message}`);
  await writeResult(output, text);
}

async function imported(path: string, from: ImportOptions['from']): Promise<Imported> {
  const fileName = path === STANDARD_STREAM ? undefined : path;
  try {
    return await importGraph(await readText(path), { from, fileName });
  } catch (error) {
    throw error instanceof CgraphError ? new CannotRun(error.message) : error;
  }
}
