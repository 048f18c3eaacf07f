// One name is one experiment, and each graph gives it its own target.
import { expect, test } from 'vitest';
import { load } from '../../server/src';
import { buildModel } from '../../server/src/model/build';
import { rename } from '../../server/src/ide/navigation/rename';
import type { Edge, Graph } from '../oracle';
import { models, type Trial } from '../oracle/regimes';
import { analyse, answers, errors } from './support';

const RIVALS = `intervene <mek> as u0126
graph On { mek -> erk -> akt }
graph Off extends On { intervene <mek,akt> as u0126 }
`;

test('rivals may disagree on what a drug hits', () => {
  const text = `${RIVALS}
assert On ~ Off under <>
assert not On ~ Off
assert not On ~ Off under u0126
assert not On ~ Off under <erk>, perfect u0126
assert On: u0126 _||_ akt | erk
assert On: <mek> _||_ akt | erk
assert not Off: <akt,mek> _||_ akt | erk under u0126
assert Off: erk _||_ akt do u0126
assert not On: erk _||_ akt do u0126
graph Direct { a -> b; intervene <a> as drug }
graph Upstream { h -> a -> b; latent h; intervene <h> as drug }
assert Direct ~ Upstream`;
  expect(errors(text)).toEqual([]);
  expect(answers(text)[1].explanation).toMatch(
    /^not equivalent under soft u0126: .*u0126.* holds only in On$/,
  );
});

test.each([
  ['On ~ Off under controlled', /no answer here: the graphs give u0126 different targets/],
  ['On ~ Off under u0126, u0126', /in this list twice/],
  ['On ~ Off under <erk>, u0127', /no experiment called u0127/],
  ['On: erk _||_ akt do mek', /a target needs its brackets/],
])('%s is refused', (claim, message) => {
  expect(errors(`${RIVALS}check ${claim}`)).toEqual([expect.stringMatching(message)]);
});

test('an edit to one target changes the verdict', () => {
  const before = analyse(`${RIVALS}assert not On ~ Off`);
  const after = analyse(`${RIVALS.replace('<mek,akt>', '<mek>')}assert not On ~ Off`, before);
  expect(after.answer(after.model.claims[0]).finish().verdict).toBe('false');
});

test('graphs that differ in a target alone are not the same graph', () => {
  const text =
    'graph A { h -> a -> b; latent h; intervene <a> as d }\ngraph B extends A { intervene <h> as d }';
  expect(load(text).tellApart('A', 'B').outcome).toBe('none-found');
  expect(load(RIVALS).tellApart('On', 'Off').outcome).toBe('already-apart');
});

test('a rename reaches every graph and claim', () => {
  const text = `${RIVALS}check On ~ Off under u0126\ncheck On: erk _||_ akt do u0126\ncheck On ~ Off under <erk>, u0126`;
  const result = rename(buildModel(text), text.indexOf('u0126'), 'drug');
  expect(result.kind === 'edits' && result.edits.length).toBe(5);
});

test.each([
  ['a setting of the same name', `${RIVALS}setting u0126 { intervene <erk> }`],
  ['the name of a mode', RIVALS.replaceAll('u0126', 'soft')],
  ['a name that one graph lacks', 'graph On { a -> b; intervene <a> as d }\ngraph Off { a <- b }'],
  [
    'the name of a setting’s own',
    'graph On { a -> b }\ngraph Off { a <- b }\nsetting S { intervene <a> as d }',
    'S',
  ],
])('a witness pastes back with %s', (_, text, under?: string) => {
  const { holdsIn, failsIn, claim } = answers(`${text}\ncheck On ~ Off ${under ? `under ${under}` : ''}`)[0]
    .witness!;
  expect(errors(`${text}\nassert ${holdsIn}: ${claim}\nassert not ${failsIn}: ${claim}`)).toEqual([]);
});

test('verdicts and classes follow the definition, and witnesses paste back', () => {
  let state = 7;
  const below = (bound: number) => (state = (state * 48271) % 2147483647) % bound;
  const seen = new Set<string>();
  const nodes = ['a', 'b', 'c', 'h'];
  const target = (among: string[]) => [...new Set([among[below(among.length)], among[below(among.length)]])];
  for (let round = 0; round < 150; round++) {
    const order = ['h', ...(below(2) ? ['a', 'b', 'c'] : ['b', 'a', 'c'])];
    const edges = order.flatMap((from, i) =>
      order.slice(i + 1).flatMap((to): Edge[] => (below(3) ? [[from, '->', to]] : [])),
    );
    const unnamed: Trial[] = below(2) ? [{ target: target(nodes.slice(0, 3)), perfect: false }] : [];
    const drugs = Array.from({ length: 1 + below(2) }, () => ({
      target: target(nodes),
      perfect: below(2) > 0,
    }));
    const rivals = ['G', 'H', 'K', 'L'].map((name) => {
      const graph: Graph = { nodes, edges: edges.filter(() => below(12)), latent: ['h'], selection: [] };
      const own = drugs.map((drug) => (below(2) ? drug : { ...drug, target: target(nodes) }));
      const lines = [
        `a, b, c; latent h`,
        ...graph.edges.map((edge) => edge.join(' ')),
        ...own.flatMap((each, i) => (each === drugs[i] ? [] : `intervene <${each.target.join()}> as d${i}`)),
      ];
      const truth = JSON.stringify(models(graph, [...own, ...unnamed]));
      return { name, truth, text: `graph ${name} { ${lines.join('; ')} }` };
    });
    const text = [
      ...drugs.map(
        (each, i) => `intervene ${each.perfect ? 'perfect ' : ''}<${each.target.join()}> as d${i}`,
      ),
      ...unnamed.map((each) => `intervene <${each.target.join()}>`),
      ...rivals.map((rival) => rival.text),
    ].join('\n');

    const found = answers(`${text}\ncheck G ~ H\ncheck G ~ K\ncheck G ~ L`);
    found.forEach(({ verdict, witness }, i) => {
      expect(verdict, text).toBe(String(rivals[0].truth === rivals[i + 1].truth));
      seen.add(witness?.about.kind ?? verdict);
      if (!witness) return;
      const { holdsIn, failsIn, claim } = witness;
      expect(errors(`${text}\nassert ${holdsIn}: ${claim}\nassert not ${failsIn}: ${claim}`), text).toEqual(
        [],
      );
    });

    const comparisons = analyse(text)
      .comparisons()
      .items.filter(({ source }) => source.kind === 'default');
    const classes = [...new Set(rivals.map(({ truth }) => truth))].map((truth) =>
      rivals.filter((each) => each.truth === truth).map(({ name }) => name),
    );
    expect(
      comparisons.map(({ job }) => job.finish().classes.map((graphs) => graphs.map(({ name }) => name))),
      text,
    ).toEqual([classes]);
  }
  expect([...seen]).toEqual(expect.arrayContaining(['true', 'igraphs', 'own-cuts']));
});
