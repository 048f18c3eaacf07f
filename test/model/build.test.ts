import { expect, test } from 'vitest';
import { buildModel } from '../../server/src/model/build';
import {
  formatFamily,
  omegaNodes,
  parseFamily,
  perfectTargets,
} from '../../server/src/model/experiments/families';
import { referenceAt } from '../../server/src/model/names/references';
import { codes, edgesOf, fixed, underlined } from './helpers';

test('extends inherits everything, and remove acts in order', () => {
  const { graphs, diagnostics } = buildModel(`
    graph H extends G { remove x; remove b -- a; remove b -> c; b -> c; remove latent U; remove intervene <a>; c [pos = "1,2"] }
    graph G { x -> a -- b -> c; latent U -> {a, c}; c [outcome, label = "C"]; intervene <a>, <a>, <b> }`);
  const [H, G] = graphs;
  expect(diagnostics).toEqual([]);
  expect(edgesOf(H)).toEqual(['U -> a', 'U -> c', 'b -> c']);
  expect([H.structure.graph.edgeCount, G.structure.graph.edgeCount]).toEqual([3, 5]);
  expect([H.nodesWithRole('latent'), G.nodesWithRole('latent'), H.rolesOf(2)]).toEqual([
    [],
    [4],
    ['outcome'],
  ]);
  expect(Object.fromEntries(H.attributesOf(2))).toEqual({ label: 'C', pos: '1,2' });
  expect(formatFamily({ mode: undefined, experiments: H.experiments })).toBe('<a>, <b>');
});

test.each([
  ['a -> b', '// moved\na  ->  b [label = "x"]', true],
  ['a -> b', 'a <- b', false],
  ['a -> b', 'a -> b; latent a', false],
  ['graph G { a -- b }', 'cpdag G { a -- b }', false],
  ['pag G { a o-o b }', 'pag G { a o-> b }', false],
  ['pag G { a o-o b }', 'pag G { a o-o b; b o-o a }', true],
  ['pag G { a, b; a o-o b }', 'pag G { a, b; b o-o a }', false],
])('from %j to %j the structure is kept: %s', (before, after, kept) => {
  const previous = buildModel(before);
  expect(buildModel(after, previous).graphs[0].structure === previous.graphs[0].structure).toBe(kept);
});

test.each([
  ['a -> {a, b}', 'self-loop: a -> {a, b}'],
  ['Age -> x; age -> y', 'likely-typo: age'],
  ['age -> {cofee, y}; coffee -> y; x -> coffee', 'likely-typo: cofee'],
  ['smoking -> y; x -> smokign_status; smoking_status -> y', 'likely-typo: smoking_status'],
  ['graph G { income -> y } graph H extends G { inccome -> z }', 'likely-typo: inccome'],
  ['smoking -> y; smokng; latent smokng', 'likely-typo: smokng'],
  ['selection S -> y', 'selection-without-causes: S'],
  ['a -> S; selection S; intervene <S>', 'selection-target: S'],
  ['a -> S; latent S; selection S', 'conflicting-roles: S'],
  ['a [pos = "1"]; b [pos = "1.5, -2"]', 'invalid-position: "1"'],
  ['a [latnet]', 'unknown-role: latnet'],
  ['a -> b; remove {a, b} <-> {a, b}', 'nothing-to-remove: a, b} <-> {a'],
  ['graph G { a } graph G { a }', 'duplicate-name: G'],
  ['graph G extends H {} graph H extends G {}', 'cyclic-extends: H'],
  ['graph G extends K { remove a }', 'unknown-graph: K'],
  ['graph G { a; intervene <a> } graph H extends G { remove a }', 'unknown-node: a'],
  ['pag G { a o-o b } graph H extends G {}', 'inherited-circle: H'],
  ['a; b; intervene <a> as b', 'duplicate-name: b'],
  ['a; setting soft {}', 'reserved-name: soft'],
  ['graph G { a } graph H { b } graph K { b } intervene <a>', 'experiment-skipped: <a>'],
  ['graph G { a } graph H { b } check G ~ H', 'not-comparable: G ~ H'],
  ['cpdag C { a -- b } check C ~ C under <a>', 'class-of-graphs: under <a>'],
  ['a; b; check a _||_ b | a', 'overlapping-sets: a'],
  ['selection S <- a; check a _||_ S', 'selection-in-claim: S'],
  ['a; b; check a _||_ b do <a> under <b>', 'syntax: under <b>'],
  ['a; b; check a _||_ b under perfect <b>', 'syntax: under perfect <b>'],
  ['a; b; check a _||_ <b>@2 under <b>', 'unknown-node: <b>@2'],
  ['a; b; check a _||_ b under S', 'unknown-setting: S'],
  ['a; check main is tree', 'unknown-class: tree'],
])('%j gives %s', (text, expected) => expect(underlined(text)).toEqual([expected]));

test.each([
  ['smoking -> y; intervene <smokng>', 'smoking -> y; intervene <smoking>'],
  ['Age -> x; age -> y; age -> z', 'Age -> x; Age -> y; Age -> z'],
  ['selection S -> {x, y}; x -> z', 'y; intervene <x,y> as S; x -> z'],
  ['graph G {a;b} graph H {} check not a _||_ b', 'graph G {a;b} graph H {} check not G: a _||_ b'],
])('the fix for %j mends it', (text, mended) => {
  expect(fixed(text)[0]).toBe(mended);
  expect(codes(mended)).toEqual([]);
});

const PAIR = 'graph G { a -> b -> c } graph H { a <- b -> c }\n';
const question = (text) => buildModel(text).claims[0].question;

test.each(['intervene <a', 'intervene <z>', 'intervne <a>', 'intervene a'])(
  '%j blocks what depends on it',
  (line) => {
    const { claims } = buildModel(`${PAIR}${line}\nsetting S {\n${line}\n}
    check G ~ H; check G ~ H under S; check G ~ H under <a>; check G: a _||_ c`);
    expect(claims.map((claim) => claim.question.kind)).toEqual(['error', 'error', 'equivalent', 'separated']);
  },
);

test('a broken graph excuses only the targets that it may be meant to have', () => {
  const text = `${PAIR}graph K { IL-6 -> z }\nintervene `;
  expect(codes(`${text}<"IL-6", z>`)).toEqual(['syntax']);
  expect(buildModel(`${text}<"IL-6", z>`).brokenExperiments).toBe(false);
  expect(codes(`${text}<other>`)).toEqual(['syntax', 'unknown-node']);
});

test('a pair has the top-level targets, and each own one as often as the graph that lists it more', () => {
  const { family } =
    question(`graph G { a; b; c; intervene <a>, <a>, <b> } graph H { a; b; c; intervene <a>; intervene perfect <b> }
    intervene <c>; check G ~ H`);
  expect(formatFamily(family)).toBe('<c>, <a>, <a>, perfect <b>');
});

test('a separation is about the I-graph only if it names an experiment or has `under`', () => {
  const text = `${PAIR}intervene <a,b>, <b,a> as again\ncheck G: `;
  expect(question(`${text}a ⊥ c`).family.experiments).toEqual([]);
  expect(question(`${text}⟨b,a⟩ _||_ {c,} | again`)).toMatchObject({
    a: [{ kind: 'omega', index: 0 }],
    b: [{ kind: 'node', index: 2 }],
    given: [{ kind: 'omega', index: 1 }],
  });
  expect(question(`${text}a_||_c do <b>`)).toMatchObject({ cut: [1], family: { experiments: [] } });
});

test.each([
  ['under <a>, <b>', ['<a>', '<b>']],
  ['between <>, <b> under <a>, <b>', ['<b>']],
  ['between <a>, <a>@2 under <a>, <b>, <a>', ['<a>', '<a>@2']],
  ['between <a,b>, <b> under controlled <a,b>, <b>', ['<a>']],
  ['under controlled <a,b>, <b>, <b>', ['<a,b>', '<b>', '<a>']],
])('invariant c %s is about %j', (rest, expected) => {
  const { family, omegas } = question(`${PAIR}check G: invariant c ${rest}`);
  expect(omegas.map((index) => omegaNodes(family)[index].name)).toEqual(expected);
});

test.each([
  ['<>', []],
  ['<a>, <a,b>', []],
  ['perfect <a>, <b>, <a>', [['a'], ['b']]],
  ['<a>, perfect <b>', [['b']]],
  ['<>, perfect <a>, <b>', [['a']]],
  ['controlled perfect <a>, <b>', [['a']]],
])('the family %s is written as it is read', (text, perfect) => {
  const model = buildModel(PAIR);
  const { family } = parseFamily(model, model.graphs[0], text);
  expect([formatFamily(family), perfectTargets(family)]).toEqual([text, perfect]);
});

test.each(['', '<z>', '<a', 'a', '<a>; <b>', '<a> <b>'])('%j is no family', (text) => {
  const model = buildModel(PAIR);
  expect(parseFamily(model, model.graphs[0], text).kind).toBe('error');
});

test.each([
  ['graph K extends $G {}', 'graph G'],
  ['graph K { x $-> y }', 'edge ->'],
  ['graph K { x -> y; y$ -> \n}', 'node y'],
  ['intervene <$a>', 'node a'],
  ['intervene $<a>', 'target <a>'],
  ['intervene <a> as k; check G: $k _||_ c', 'target k'],
  ['setting S {} check G ~ H under $S', 'setting S'],
  ['check G ~ H under <a>, $<b>', 'target <b>'],
  ['check G: $a _||_', 'node a'],
])('the cursor in %j is on %s', (marked, expected) => {
  const text = PAIR + marked.replace('$', '');
  const { kind, span } = referenceAt(buildModel(text), PAIR.length + marked.indexOf('$'));
  expect(`${kind} ${text.slice(span.start, span.end)}`).toBe(expected);
});

test.each([
  '{height, weight, score, scores, MAPK1, MAP2K1, nitrate, nitrite} -> y',
  'casual -> causal',
  '{trial, trail} -> y; {trial, trail} -> z',
])('names that are alike on purpose get no warning: %s', (text) => {
  expect(buildModel(text).diagnostics).toEqual([]);
});

test('a graph that is kept from the last model has its attributes, inherited ones too', () => {
  const text = 'graph G { a -> b; a [cost = 2] }\ngraph H extends G { a [label = "A"] }';
  const attributes = ({ graphs }) => graphs.map((graph) => Object.fromEntries(graph.attributesOf(0)));
  const first = buildModel(text);
  const moved = buildModel(`// above\n${text}`, first);
  expect(moved.graphs[1].contents).toBe(first.graphs[1].contents);
  expect(attributes(moved)).toEqual([{ cost: '2' }, { cost: '2', label: 'A' }]);
  const edited = buildModel(text.replace('2', '3'), moved);
  expect(attributes(edited)).toEqual([{ cost: '3' }, { cost: '3', label: 'A' }]);
});
