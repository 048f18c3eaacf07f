import { expect, test } from 'vitest';
import { CgraphError, load } from '../../server/src/index';

const STUDY = `graph G { 1 -- 2 -> 3 -> {4, 5} }
graph H { 1 -> 2 -> 3 -> {4, 5} }
intervene <1,4>
intervene <1,5>
setting One { intervene <1,4> }
check not G ~ H`;
const WITNESS = {
  holdsIn: 'G',
  failsIn: 'H',
  why: expect.stringContaining('the criterion of Solus (Theorem 2) does not apply'),
  claim: '<1,4> _||_ <1,5> | 2 under <1,4>, <1,5>',
};

function refusal(action) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(CgraphError);
    return error;
  }
  return expect.unreachable('It did not throw.');
}

test('check reports diagnostics, claims and comparisons as plain data', () => {
  const report = load(STUDY).check();
  expect(report).toMatchObject({
    diagnostics: [{ code: 'double-intervention', severity: 'warning', line: 4, column: 12, endColumn: 13 }],
    claims: [{ line: 6, keyword: 'check', text: 'check not G ~ H', verdict: 'true', witness: WITNESS }],
    comparisons: [
      { under: '<>', classes: [['G', 'H']], undecided: [], witnesses: [], witnessesComplete: true },
      { under: '<1,4>, <1,5>', classes: [['G'], ['H']], witnesses: [WITNESS], witnessesComplete: true },
      { under: '<1,4>', setting: 'One', classes: [['G', 'H']] },
    ],
  });
  expect(JSON.parse(JSON.stringify(report))).toStrictEqual(report);
});

test('a byte order mark and other line ends move nothing', () => {
  const text = `check G ~ H\n${STUDY}`;
  for (const end of ['\r\n', '\r']) {
    expect(load(`\uFEFF${text.replaceAll('\n', end)}`).check()).toEqual(load(text).check());
  }
});

test('a list of witnesses that is cut short says so', () => {
  const graphs = Array.from({ length: 16 }, (_, i) => `graph G${i} extends Base { hub -> n${i} }`);
  const base = `graph Base { hub; ${graphs.map((_, i) => `n${i}`).join('; ')} }`;
  const [comparison] = load([base, ...graphs].join('\n')).check().comparisons;
  expect(comparison.classes).toHaveLength(17);
  expect(comparison.witnesses).toHaveLength(100);
  expect(comparison.witnessesComplete).toBe(false);
});

test('ask answers any claim, with or without its keyword', () => {
  const document = load(STUDY);
  expect(document.graphs).toEqual(['G', 'H']);
  expect(document.ask('G: 1 _||_ 4 | 3').verdict).toBe('true');
  expect(document.ask('assert not G is dag').verdict).toBe('true');
  expect(document.ask('H: 4 _||_ 5')).toMatchObject({
    verdict: 'false',
    path: { nodes: ['4', '3', '5'], arrows: ['<-', '->'] },
  });
  expect(load('check -> not').ask('check _||_ not').verdict).toBe('false');
});

test('compare takes plain names, and the default targets unless told otherwise', () => {
  const document = load(STUDY);
  expect(document.compare('G', 'H')).toMatchObject({ verdict: 'false', witness: WITNESS });
  expect(document.compare('G', 'H', { under: 'One' }).verdict).toBe('true');
  expect(load('graph "my model" { a -> b }; graph "not" { b -> a }').compare('my model', 'not').verdict).toBe(
    'true',
  );
});

test('changing a result changes no later one', () => {
  const document = load(`${STUDY}\ngraph K { latent u -> {a, b}; intervene <a> }`);
  const results = () => [document.compare('G', 'H'), document.view({ graph: 'K' })];
  const before = structuredClone(results());
  const [answer, view] = results();
  for (const list of [answer.path.nodes, view.nodes[0].roles, view.experiments[0].target]) list.length = 0;
  expect(results()).toEqual(before);
});

test('the mag view removes latent and selection nodes', () => {
  expect(load('latent u -> {a, b}; {c, d} -> s; selection s').view({ view: 'mag' })).toMatchObject({
    kind: 'mag',
    nodes: [{ name: 'a' }, { name: 'b' }, { name: 'c' }, { name: 'd' }],
    edges: [
      { from: 'a', kind: '<->', to: 'b' },
      { from: 'c', kind: '--', to: 'd' },
    ],
  });
});

test.each([
  ['an unknown node', (d) => d.ask('G: 1 _||_ 9'), /9/],
  ['an empty claim', (d) => d.ask(''), /claim/],
  ['two claims', (d) => d.ask('G ~ H; check H ~ G'), /one claim/],
  ['an unknown graph', (d) => d.compare('G', 'K'), /no graph called K/],
  ['an unknown setting', (d) => d.view({ under: 'one' }), /did you mean One/],
  ['an unknown view', (d) => d.view({ view: 'constructor' }), /graph, igraph, mag/],
  ['bytes', () => load(Buffer.from('a')), /utf8/],
])('%s is a wrong argument', (_, action, message) => {
  expect(refusal(() => action(load(STUDY)))).toMatchObject({
    code: 'argument',
    message: expect.stringMatching(message),
  });
});

test('a graph with an error gives no answer, and the others still do', () => {
  const document = load('graph G { a -> a }\ngraph H { a -> b }\nassert H: a _||_ b');
  for (const action of [() => document.view(), () => document.ask('G is dag')]) {
    expect(refusal(action)).toMatchObject({
      code: 'document',
      diagnostics: [{ code: 'self-loop', line: 1 }],
    });
  }
  expect(document.view({ graph: 'H' }).edges).toHaveLength(1);
});

test('a view is refused rather than given without an experiment that has an error', () => {
  const document = load('a -> b\nintervene <a,');
  expect(refusal(() => document.view({ view: 'igraph' })).code).toBe('document');
  expect(refusal(() => load('// nothing').view()).code).toBe('document');
  expect(refusal(() => load('lmg G { a -> b <- c; b -- d }').view({ view: 'mag' })).code).toBe('unavailable');
});
