import { expect, it } from 'vitest';
import { Analysis } from '../../server/src/analysis/analysis';
import { hover } from '../../server/src/ide/hover/hover';
import { jobsOf, toMarkdown } from '../../server/src/ide/hover/markup';
import { lenses } from '../../server/src/ide/lenses/lenses';
import { preview } from '../../server/src/ide/preview/preview';
import { quickFixes } from '../../server/src/ide/quick-fixes';
import { finish } from '../../server/src/base/search';
import { EXAMPLE } from './snippet';

const FILES = [
  `${EXAMPLE}assert not G ~ H under controlled Singles\ncheck G: <1,4> _||_ drugB | 2`,
  'latent U -> {a, "b c"}\nselection S; a -> S [label = "x"]\nintervene perfect <U>\ncheck a _||_ "b c" do <a>',
  'pag P { a o-> b }\ncpdag C { a -- b }\nmag M { a <-> b; intervene <a> }\nsetting S { intervene <b> }\ncheck M ~ C',
];

function* halfTyped(file) {
  for (let cut = 0; cut <= file.length; cut++) yield file.slice(0, cut);
  for (let cut = 0; cut < file.length; cut += 3) yield file.slice(0, cut) + file.slice(cut + 2);
}

it.each(FILES)('every request answers at every position of half-typed file %#', (file) => {
  let analysis;
  let hovers = 0;
  const faults = [];
  for (const text of halfTyped(file)) {
    analysis = new Analysis(text, analysis);
    const inText = ({ start, end }) => start >= 0 && start <= end && end <= text.length;
    const check = (holds, what) => holds || faults.push([what, text]);
    for (const { offset, job } of lenses(analysis)) {
      check(inText({ start: offset, end: offset }), 'lens position');
      check(!/undefined|fault of its own/.test(job.finish().title), 'lens title');
    }
    for (let offset = 0; offset <= text.length; offset++) {
      const found = hover(analysis, offset);
      if (found) hovers++;
      for (const job of jobsOf(found?.cards ?? [])) job.finish();
      check(!/undefined|fault of its own/.test(toMarkdown(found?.cards ?? [])), 'hover text');
      check(!found || (found.span.start <= offset && offset <= found.span.end), 'hover span');
      const picture = preview(analysis, { offset, follow: true }).scene.drawing?.panes[0].picture;
      const names = picture?.nodes.map(({ name }) => name);
      check(
        !picture?.edges.some(({ from, to }) => !names.includes(from) || !names.includes(to)),
        'edge ends',
      );
      for (const { fix } of finish(quickFixes(analysis, { start: offset, end: offset })))
        check(fix.edits.map(({ span }) => span).every(inText), 'fix span');
    }
  }
  expect(faults).toEqual([]);
  expect(hovers).toBeGreaterThan(file.length);
});
