import * as fs from 'node:fs';
import { join, parse } from 'node:path';
import { sharedStudy } from '../../library/share/share';
import { finish } from '../../base/search';
import { buildPage } from '../../protocol/page';
import { CannotRun, EXIT, exitWith } from '../exit';
import { STANDARD_STREAM } from '../files';
import { analyseFrom } from '../load';
import { refuseToOverwrite, writeResult } from '../output';
import { expectLongWork, withProgress } from '../progress/progress';
import { readStudy } from '../study';
import { tell } from '../terminal';

/** `others` are the flags that choose a view, of which a page has all. */
export async function exportPage(path: string, output: string, others: readonly string[]): Promise<void> {
  if (others.length > 0)
    throw new CannotRun(`A web page holds the whole file, so it takes no --${others[0]}.`);
  if (output === STANDARD_STREAM && process.stdout.isTTY)
    throw new CannotRun('A web page would flood the terminal. Name a file with -o.');
  const text = (await readStudy(path)).compact();
  const shared = await withProgress('Exporting', () => {
    expectLongWork();
    return finish(sharedStudy(analyseFrom(path, text, (named) => refuseToOverwrite(named, output))));
  });
  if (shared.kind === 'none') {
    tell('error', `The page was not written: ${shared.reason}.`);
    return exitWith(EXIT.errors);
  }
  const name = `${path === STANDARD_STREAM ? 'study' : parse(path).name}.cgraph`;
  const study = { name, text: shared.text, results: shared.results };
  await writeResult(output, await buildPage((file) => fs.promises.readFile(join(__dirname, file)), [study]));
  for (const note of shared.notes) tell('note', note);
}
