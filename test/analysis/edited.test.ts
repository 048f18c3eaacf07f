import { expect, test } from 'vitest';
import { Analysis } from '../../server/src/analysis/analysis';
import { lenses } from '../../server/src/ide/lenses/lenses';
import { list } from '../../server/src/library/request';
import { reportOn } from '../../server/src/library/report';
import { view } from '../../server/src/library/view';
import { forAll } from '../support/property';

const NODES = ['a', 'b', 'c', 'd', 'e'];
const ARROWS = {
  graph: ['->', '->', '->', '<->', '--'],
  mag: ['->', '->', '<->'],
  cpdag: ['->', '--'],
  pag: ['->', '<->', '--', 'o->', 'o->', 'o-o', 'o-o', 'o--'],
};
const MIRRORED = { '->': '<-', 'o->': '<-o', 'o--': '--o' };
const EXTRAS = ['', '', 'latent e', 'selection e', 'adjusted c', 'c [label = "C"]', 'intervene <c>'];
const CLAIMS = ['G ~ H', 'H imap G', 'G: a _||_ b | c', 'G: adjust {c} for a -> b', 'G is maximal'];

function randomBlock(random) {
  const kind = random.pick(['pag', ...Object.keys(ARROWS)]);
  const edges = Array.from({ length: random.between(2, 5) }, () => {
    const [from, to] = random.sample(NODES, 2);
    return [from, random.pick(ARROWS[kind]), to];
  });
  return { kind, edges };
}

/** The same edges in another order, some of them written from the other end. The nodes keep their numbers. */
function respelt(random, name, { kind, edges }) {
  const statements = random
    .shuffle(edges)
    .map(([from, arrow, to]) =>
      random.chance(0.5) ? `${from} ${arrow} ${to}` : `${to} ${MIRRORED[arrow] ?? arrow} ${from}`,
    );
  return `${kind} ${name} {\n${NODES.join()}; exposure a; outcome b\n${statements.join('\n')}\n${random.pick(EXTRAS)}\n}\n`;
}

function versions(random) {
  const blocks = [randomBlock(random), randomBlock(random)];
  const claims = CLAIMS.map((claim) => `check ${claim}`).join('\n');
  return [0, 1, 2].map(
    () => random.shuffle(blocks.map((block, i) => respelt(random, 'GH'[i], block))).join('') + claims,
  );
}

function outcomeOf(ask) {
  try {
    return ask();
  } catch (error) {
    return error.message;
  }
}

const answersOf = (analysis) => ({
  report: reportOn(analysis),
  lenses: lenses(analysis).map(({ offset, job }) => [offset, job.finish().title, job.finish().tooltip]),
  views: ['graph', 'mag', 'essential', 'pag'].map((name) =>
    outcomeOf(() => view(analysis, { graph: 'G', view: name })),
  ),
  lists: ['members', 'adjustments', 'factors', 'independencies'].map((name) =>
    outcomeOf(() => list(analysis, name, { graph: 'G', limit: 3 })),
  ),
});

function expectAsIfFresh(texts) {
  let analysis;
  for (const text of texts) {
    analysis = new Analysis(text, analysis);
    expect(answersOf(analysis)).toEqual(answersOf(new Analysis(text)));
  }
}

test('a pag whose statements are reordered names the edge that a fresh one names', () =>
  expectAsIfFresh(['pag G { a, b, c, d; a -> b; c -> d }', 'pag G { a, b, c, d; c -> d; a -> b }']));

test('a document whose graphs are written another way gives the answers of a fresh one', () =>
  void forAll(100, versions, expectAsIfFresh));
