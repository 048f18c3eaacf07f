import { expect, test } from 'vitest';
import { Analysis } from '../../server/src/analysis/analysis';
import { finish } from '../../server/src/base/search';
import { actionsAt } from '../../server/src/ide/actions/actions';
import { compareOverShared } from '../../server/src/ide/actions/over-shared';
import { rename } from '../../server/src/ide/navigation/rename';
import { pictureOf, sheetsOf } from '../../server/src/ide/preview/sheet';
import { subjectOf } from '../../server/src/ide/preview/subject';
import { load } from '../../server/src/index';
import { applyEdits } from '../../server/src/model/edits/apply';
import { type Edge, type Graph, model, observed, pairs } from '../oracle';
import { models } from '../oracle/regimes';
import { causalModels } from '../oracle/sigma';
import { Random } from '../support/random';

function answers(text: string) {
  const analysis = new Analysis(text);
  return analysis.model.claims.map((claim) => analysis.answer(claim).finish());
}

const random = new Random(1);

/** Over a, b, c, d and a node of its own. */
function draw(own: string, arrows: readonly ('->' | '<-' | '<->' | '--')[], hides: boolean): Graph {
  const nodes = ['a', own, 'b', 'c', 'd'];
  const edges = pairs(nodes).flatMap(([u, v]): Edge[] => {
    const arrow = arrows[random.between(0, arrows.length - 1)];
    return random.chance(0.6) ? [] : [arrow === '<-' ? [v, '->', u] : [u, arrow, v]];
  });
  const role = hides ? random.between(0, 4) : 2;
  return { nodes, edges, latent: role === 0 ? ['d'] : [], selection: role === 1 ? ['d'] : [] };
}

/** Nearly the same graph, as two that are drawn apart are seldom equivalent. */
function rivalOf(g: Graph, other: Graph): Graph {
  const renamed = (node: string): string => (node === 'm' ? 'n' : node);
  const kept = g.edges.filter(() => random.chance(0.85));
  return { ...other, edges: kept.map(([u, kind, v]): Edge => [renamed(u), kind, renamed(v)]) };
}

const block = (header: string, graph: Graph, ...more: string[]): string =>
  [
    `${header} {`,
    ...graph.nodes,
    ...graph.edges.map((edge) => edge.join(' ')),
    ...graph.latent.map((node) => `latent ${node}`),
    ...graph.selection.map((node) => `selection ${node}`),
    ...more,
    '}\n',
  ].join('\n');

const hiding = (graph: Graph, other: Graph): Graph => ({
  ...graph,
  latent: [...graph.latent, ...observed(graph).filter((node) => !observed(other).includes(node))],
});

/** Gives the verdict, once it and its witness are found right. */
function checked(text: string, [ofG, ofH]: readonly unknown[]): string {
  const [same, negated] = answers(`${text}check G ~ H over shared\ncheck not H ~ G over shared`);
  if (same.verdict === 'undecided') return same.verdict;
  const expected = JSON.stringify(ofG) === JSON.stringify(ofH);
  expect([same.verdict, negated.verdict], text).toEqual([String(expected), String(!expected)]);
  if (expected) return same.verdict;
  const { holdsIn, failsIn, claim } = same.witness!;
  const pasted = answers(`${text}check ${holdsIn}: ${claim}\ncheck ${failsIn}: ${claim}`);
  expect(
    pasted.map(({ verdict }) => verdict),
    text,
  ).toEqual(['true', 'false']);
  return same.verdict;
}

test.each([
  ['lmg', models],
  ['graph', causalModels],
])(
  '%s: verdicts agree with the definition, and each witness can be pasted',
  (kind, modelsOf) => {
    const arrows = ['->', '->', '->', '<-', '<-', '<->', '--'] as const;
    const verdicts = Array.from({ length: 120 }, (_, round) => {
      const g = draw('m', arrows, true);
      const graphs = [g, rivalOf(g, draw('n', arrows, true))];
      const targets = round % 3 ? ['m', 'n'] : ['b', 'b'];
      const perfect = round % 2 === 0;
      const text = graphs.map((graph, i) =>
        block(`${kind} ${'GH'[i]}`, graph, `intervene ${perfect ? 'perfect ' : ''}<${targets[i]}> as drug`),
      );
      return checked(
        text.join(''),
        graphs.map((graph, i) => modelsOf(hiding(graph, graphs[1 - i]), [{ target: [targets[i]], perfect }])),
      );
    });
    expect([...new Set(verdicts)].sort()).toEqual(['false', 'true']);
  },
  30_000,
);

test.each([
  ['essential', ['->']],
  ['pag', ['->', '->', '<->']],
  ['mag', ['->', '->', '<->']],
] as const)(
  'the %s view answers as the graph that it came from',
  async (view, arrows) => {
    const verdicts = new Set<string>();
    for (let round = 0; round < 60; round++) {
      const g = draw('m', arrows, view !== 'essential');
      const h = rivalOf(g, draw('n', arrows, false));
      const text = (await load(block('graph G', g)).export({ view, to: 'cgraph' })) + block('graph H', h);
      verdicts.add(checked(text, [model(hiding(g, h)), model(hiding(h, g))]));
    }
    expect([...verdicts].sort()).toEqual(['false', 'true']);
  },
  30_000,
);

const RIVALS = 'graph G { a -> b -> c }\ngraph H { a -> m -> b -> c }\n';

test.each([
  [RIVALS, 'true', 'over the 3 shared nodes (leaving out m of H)'],
  ['graph G { a -> b -> c }\ngraph H { a -> b -> m -> b; m -> c }', 'false', 'holds only in G'],
  ['cpdag G { a -- m -- b -- c }\ngraph H { a -> b -> c }', 'true', 'm of G'],
  ['pag G { a o-o m o-o b o-o c }\ngraph H { a -> b <- c }', 'false', 'm of G'],
  ['cpdag G { a -> b -> c }\ngraph H { c -> m -> b -> a }', 'undecided', 'marks beyond'],
  ['graph G { a -> b }\ngraph H { a -> c }', 'error', 'share only one'],
])('%s', (graphs, verdict, words) => {
  const [answer] = answers(`${graphs}\ncheck G ~ H over shared`);
  expect(answer).toMatchObject({ verdict, explanation: expect.stringContaining(words) });
});

test('an experiment on a node that one graph lacks is named as left out, or is an error if asked for', () => {
  const [left, asked] = answers(
    `${RIVALS}intervene <m>\ncheck G ~ H over shared\ncheck G ~ H under <m> over shared`,
  );
  expect([left.notes?.[0], asked.verdict]).toEqual([expect.stringContaining('both graphs: <m>'), 'error']);
});

test('the fix and the action write the claim', () => {
  const { model } = new Analysis(`${RIVALS}check G ~ H under <a>`);
  const [fix] = compareOverShared(
    model,
    model.diagnostics.find(({ code }) => code === 'not-comparable')!,
  );
  expect(answers(applyEdits(model.text, fix.edits)!)[0].verdict).toBe('true');
  const action = actionsAt(new Analysis(RIVALS), RIVALS.indexOf('H')).find(({ id }) => id.endsWith('shared'));
  const outcome = finish(action!.work());
  expect(outcome.kind === 'edits' && applyEdits(RIVALS, outcome.edits)).toContain('check G ~ H over shared');
});

test('the preview draws an unshared node as latent', () => {
  const claim = 'check G ~ H over shared';
  const drawn = (text: string, picks: object) =>
    JSON.stringify(pictureOf(sheetsOf(subjectOf(new Analysis(text).model, picks))[1]));
  expect(drawn(RIVALS + claim, { claim })).toContain('latent');
  expect(drawn(RIVALS, { graph: 'G', against: 'H' })).not.toContain('latent');
});

test('rename names the graph that it skips, and skips none that a claim ties', () => {
  const renamed = (text: string) => rename(new Analysis(text).model, text.indexOf('a ->'), 'z');
  expect(renamed(RIVALS)).toMatchObject({ note: expect.stringContaining('a was not renamed in H') });
  expect(renamed(`${RIVALS}check G ~ H over shared`)).toEqual({
    kind: 'edits',
    edits: [expect.anything(), expect.anything()],
  });
});
