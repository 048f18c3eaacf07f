import { expect, test } from 'vitest';
import { effectOf } from '../../server/src/analysis/effect/effect';
import { freeAdvice } from '../../server/src/analysis/effect/advice';
import { importGraph, load } from '../../server/src/index';
import { finish } from '../../server/src/base/search';
import { listed } from './listed';
import { analyse, answers } from './support';

const EDGES = 'age -> {smoking, cancer}; smoking -> cancer; {smoking, cancer} -> hosp';
const ENDS = 'exposure smoking; outcome cancer';

test.each([
  [`graph G { ${EDGES}; exposure smokng; outcome cancer }`, 'smokng'],
  [`graph G { ${EDGES}; ${ENDS}; adjusted age, hospp }`, 'hospp'],
  [`cpdag G { ${EDGES}; ${ENDS}; latent agee }`, 'agee'],
  [`graph G { ${EDGES}; ${ENDS} }\nlatent age`, '`latent age` is outside'],
  [`graph G { ${EDGES} }\n${ENDS}`, '`exposure smoking` is outside'],
])('no question about effects has an answer in %j', (text, cause) => {
  const reason = expect.stringContaining(cause);
  for (const name of ['adjustments', 'instruments', 'paths'] as const)
    expect(listed(name, text)).toMatchObject({ kind: 'none', reason });
  expect(effectOf(analyse(text).model.graphs[0])).toMatchObject({ reason });
  expect(answers(`${text}\ncheck G: adjust {age} for smoking -> cancer`)).toMatchObject([
    { verdict: 'error', explanation: reason },
  ]);
});

test('the advice follows a slip that leaves the graph itself as it was', () => {
  const block = `graph G { ${EDGES}; ${ENDS} }\n`;
  let analysis;
  const kinds = [block, `${block}latent age`, block].map((text) => {
    analysis = analyse(text, analysis);
    return finish(freeAdvice(analysis.jobs, analysis.model.graphs[0])).kind;
  });
  expect(kinds).toEqual(['sets', 'none', 'sets']);
});

test('an imported exposure without edges needs no adjustment', async () => {
  const { text } = await importGraph('dag { x [exposure]\n y [outcome]\n u [latent]\n z -> y }');
  expect(analyse(text).diagnostics()).toEqual([]);
  expect(load(text).list('adjustments').items).toEqual([[]]);
});
