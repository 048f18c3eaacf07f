// A study as a web page holds it: inline.ts writes out the graphs of other files, paths.ts drops the author's folders,
// and record.ts puts the results of the tests in the place of the tables.
import { none } from '../../base/none';
import type { Search } from '../../base/search';
import { listed, plural } from '../../base/wording';
import type { DataSource } from '../../model/model';
import { fileKey } from '../../protocol/files';
import type { ShareResult, Study } from '../../protocol/page';
import type { Analysis } from '../../analysis/analysis';
import { datasetOf } from '../../analysis/data/dataset';
import { inlineGraphs } from './inline';
import { bareNames, withoutFolders } from './paths';
import { record } from './record';

/** In characters. With the tool itself, a page then stays under 5 MB. */
const ROOM = 2_400_000;

export function* sharedStudy(analysis: Analysis): Search<ShareResult> {
  const { model } = analysis;
  if (model.wantedFiles.some((file) => !model.files.has(fileKey(file))))
    return none('its files are still being read, so try again in a moment');
  const inlined = inlineGraphs(model);
  if (typeof inlined !== 'string') return none(`${inlined.reason}, so it cannot be copied from its file`);
  const nameOf = bareNames();
  const text = withoutFolders(inlined, nameOf);
  const { results, notes } = yield* resultsOf(analysis, ({ name }) => nameOf(name), ROOM - text.length);
  const errors = model.diagnostics.filter(({ severity }) => severity === 'error').length;
  if (errors > 0) notes.unshift(`The text has ${plural(errors, 'error')}, which its readers will see.`);
  if (text.length > ROOM) notes.push('The text is so long that the page may be over 5 MB.');
  return { kind: 'study', text, results, notes };
}

function* resultsOf(
  analysis: Analysis,
  nameOf: (source: DataSource) => string,
  room: number,
): Search<Pick<Study, 'results'> & { notes: string[] }> {
  const { sources } = analysis.model.data;
  if (sources.length === 0) return { notes: [] };
  const notes = ['The page holds the results of the tests, and no row of the data.'];
  // A page that is saved again passes on what it was given.
  const given = sources.flatMap((source) =>
    source.file.content?.kind === 'results' ? [[nameOf(source), source.file.content.results] as const] : [],
  );
  if (given.length === sources.length) return { results: Object.fromEntries(given), notes };
  if (given.length > 0) {
    const lacking = listed(given.map(([name]) => name));
    return {
      notes: [`The page holds no results of tests. For them, drop the other tables too: ${lacking}.`],
    };
  }
  const data = yield* datasetOf(analysis.model);
  if (data.kind === 'none') return { notes: [`The page holds no results of tests, as ${data.reason}.`] };
  const { recording, leftOut } = yield* record(analysis, data, nameOf, room);
  if (leftOut > 0)
    notes.push(
      `To stay under 5 MB it leaves out ${plural(leftOut, 'result')}, so some graphs read "not tested".`,
    );
  const entries = sources.map(
    (source, i) => [nameOf(source), i === 0 ? JSON.stringify(recording) : ''] as const,
  );
  return { results: Object.fromEntries(entries), notes };
}
