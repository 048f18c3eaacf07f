import { Job } from '../../server/src/base/job';
import { expect, it } from 'vitest';
import { Analysis } from '../../server/src/analysis/analysis';
import { actionsAt } from '../../server/src/ide/actions/actions';
import { complete } from '../../server/src/ide/completion/completion';
import { formatting } from '../../server/src/ide/formatting';
import { hover } from '../../server/src/ide/hover/hover';
import { jobsOf, toMarkdown } from '../../server/src/ide/hover/markup';
import { lenses } from '../../server/src/ide/lenses/lenses';
import { definitions, references } from '../../server/src/ide/navigation/navigation';
import { prepareRename, rename } from '../../server/src/ide/navigation/rename';
import { preview } from '../../server/src/ide/preview/preview';
import { quickFixes } from '../../server/src/ide/quick-fixes';
import { finish } from '../../server/src/base/search';
import { colouredNames } from '../../server/src/ide/structure/colours';
import { folds } from '../../server/src/ide/structure/folding';
import { inlayHints } from '../../server/src/ide/structure/inlay-hints';
import { outline } from '../../server/src/ide/structure/outline';
import { analyseWithFiles, givenFiles } from '../../server/src/library/files';
import { SAMPLES } from '../support/sample-files';

/** `CGRAPH_RUNS=50` tries every prefix. */
const STRIDE = Math.ceil(23 / Number(process.env.CGRAPH_RUNS ?? 1));

const ofDocument = {
  diagnostics: (analysis) => analysis.diagnostics().map(({ span, message }) => ({ span, message })),
  lenses: (analysis) => lenses(analysis).map(({ offset, job }) => ({ offset, title: job.finish().title })),
  outline,
  folds,
  colours: (analysis) => colouredNames(analysis, { start: 0, end: Infinity }),
  formatting: (analysis) => formatting(analysis, '  '),
};

/** `isNew` spares the slow requests a repeat: every position in a name has the same rename. Highlights are references. */
const atPosition = {
  hover(analysis, offset) {
    const found = hover(analysis, offset);
    for (const job of jobsOf(found?.cards ?? [])) job.finish();
    return found && { span: found.span, text: toMarkdown(found.cards) };
  },
  completion: ({ model }, offset) => complete(model, offset, true),
  definition: ({ model }, offset) => definitions(model, offset),
  references: ({ model }, offset) => references(model, offset),
  rename({ model }, offset, isNew) {
    const { span, reason } = prepareRename(model, offset);
    return span && isNew(`rename ${span.start}`) ? rename(model, offset, 'new name') : { span, reason };
  },
  fixes: (analysis, offset) =>
    finish(quickFixes(analysis, { start: offset, end: offset })).map(({ fix }) => fix),
  actions: (analysis, offset, isNew) =>
    actionsAt(analysis, offset).map(({ id, title, work }) => [
      title,
      isNew(id + title) && new Job(work()).finish(),
    ]),
  colours: (analysis, offset) => colouredNames(analysis, { start: offset, end: offset + 1 }),
  hints: (analysis, offset) => inlayHints(analysis, { start: offset, end: offset }),
  preview(analysis, offset) {
    const request = { offset, follow: true };
    const { pending, scene } = preview(analysis, request);
    pending?.finish();
    return pending ? preview(analysis, request).scene : scene;
  },
};

/** Throws unless each span of an answer lies in the text, and each string is fit to show. */
function inspect(answer, length) {
  if (typeof answer === 'string' && /undefined|NaN|\[object|fault of its own/.test(answer))
    throw new Error(answer);
  if (typeof answer !== 'object' || answer === null) return;
  const { start, end } = answer;
  if (typeof start === 'number' && !(0 <= start && start <= end && end <= length))
    throw new Error(`The span from ${start} to ${end} is not in the text.`);
  for (const key in answer) inspect(answer[key], length);
}

const FROM = `graph G from "g.cgraph"
cpdag C from "c.txt" [format = "dot"]
graph H extends G { remove a -| b; remove c }
latent b
check G ~ C over shared
check G: drug _||_ c | b
`;
const { files: FILES } = analyseWithFiles(
  FROM,
  givenFiles({
    'g.cgraph': 'a -| b -> c -> s; selection s; exposure a; outcome c; intervene <a> as drug, <b>',
    'c.txt': 'digraph { a -> b -> c -> a }',
  }),
).model;

it.each([...SAMPLES, ['graphs from files', FROM]])(
  'every request answers at every position of the prefixes of %s',
  (_, sample) => {
    // All positions within a comment are alike.
    const file = sample.replace(/ *\/\/.*/g, ' //');
    const faults = new Map();
    let analysis;
    let hovers = 0;
    for (let length = file.length % STRIDE; length <= file.length; length += STRIDE) {
      const text = file.slice(0, length);
      analysis = new Analysis(text, analysis, FILES);
      const seen = new Set();
      const isNew = (key) => !seen.has(key) && !!seen.add(key);
      const ask = ([name, request], offset) => {
        try {
          const answer = request(analysis, offset, isNew);
          if (name === 'hover' && answer) hovers++;
          inspect(answer, length);
        } catch (error) {
          if (!faults.has(name)) faults.set(name, { text, offset, fault: error.stack });
        }
      };
      for (const request of Object.entries(ofDocument)) ask(request, undefined);
      for (let offset = 0; offset <= length; offset++)
        for (const request of Object.entries(atPosition)) ask(request, offset);
    }
    expect([...faults]).toEqual([]);
    expect(hovers).toBeGreaterThan(0);
  },
  3_600_000,
);
