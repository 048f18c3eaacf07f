import { describe, expect, test } from 'vitest';
import { declaredData } from '../../server/src/analysis/graph-data';
import { draw } from '../../server/src/ide/drawing/drawing';
import { buildModel } from '../../server/src/model/build';
import { applyEdits } from '../../server/src/model/edits/apply';
import { defaultFamily } from '../../server/src/model/experiments/default-targets';
import { edgeKindsIn, ROLES } from '../../server/src/protocol/drawing';
import { afterAct, inWords, type Sketch } from '../oracle/drawing';
import { forAll } from '../support/property';
import type { Random } from '../support/random';

/** The text after the acts, or the reason why one is refused. */
function drawn(text: string, graph: string | undefined, ...acts): string {
  for (const act of acts) {
    const model = buildModel(text);
    const edits = draw(
      model,
      model.graphs.find(({ name }) => name === (graph ?? 'main')),
      act,
    );
    if ('reason' in edits) return `refused: ${edits.reason}`;
    text = applyEdits(text, edits)!;
  }
  return text;
}

function edge(written: string) {
  const [from, kind, to] = written.split(' ');
  return { from, kind, to };
}
const add = (written) => ({ kind: 'add-edge', edge: edge(written) });
const cut = (written) => ({ kind: 'delete-edge', edge: edge(written) });
const turn = (written, by) => ({ kind: 'replace-edge', edge: edge(written), by: edge(by) });
const node = (name?) => ({ kind: 'add-node', name });
const drop = (name) => ({ kind: 'delete-node', name });
const role = (name, role, on = true) => ({ kind: 'role', name, role, on });
const soft = (kind, ...target) => ({ kind: `${kind}-experiment`, experiment: { target, perfect: false } });

describe('an act is a small edit', () => {
  test.each([
    ['', [node(), node('IL-6'), node()], 'v1\n"IL-6"\nv2\n'],
    ['', [node('x'), node('y'), add('x -> y'), role('x', 'exposure')], 'x -> y\nexposure x\n'],
    ['a -> b -> c // why\n', [cut('b -> c')], 'a -> b\nc // why\n'],
    ['{a, b} -> {c, d}\r\n', [cut('b -> c')], 'a -> {c, d}\r\nb -> d\r\n'],
    ['{a, b} -> {c, d} [weight = 2]\n', [drop('c')], '{a, b} -> d [weight = 2]\n'],
    ['a -> b [label = "x"]\n', [turn('a -> b', 'b -> a')], 'b -> a [label = "x"]\n'],
    [
      'a -> b -> c\nadjusted a\n',
      [role('b', 'adjusted'), role('a', 'adjusted', false)],
      'a -> b -> c\nadjusted b\n',
    ],
    ['a -> b\nexposure a\n', [role('a', 'outcome')], 'a -> b\noutcome a\n'],
    ['a -> b -> c\nintervene <a,b>, <b>\nlatent b\n', [drop('b')], 'a\nc\nintervene <a>\n'],
    [
      'a -> b\nintervene <a>, perfect <b>, <a,b>\n',
      [soft('delete', 'a')],
      'a -> b\nintervene perfect <b>\nintervene <a,b>\n',
    ],
    ['a -> b\nremove a\na -> c\n', [drop('b')], 'a\nremove a\na -> c\n'],
    ['pag {\n\ta o-o b\n}\n', [add('a o-> b')], 'pag {\n\ta o-> b\n}\n'],
  ])('%j', (text, acts, expected) => expect(drawn(text, undefined, ...acts)).toBe(expected));

  const RIVALS = 'graph G { a -> b -> c }\ngraph H extends G {\n}\n';
  test('an inherited edge changes in the shown graph only, and changing it back leaves nothing', () => {
    const turned = drawn(RIVALS, 'H', turn('a -> b', 'b -> a'));
    expect(turned).toBe('graph G { a -> b -> c }\ngraph H extends G {\n  remove a -> b\n  b -> a\n}\n');
    expect(drawn(turned, 'H', turn('b -> a', 'a -> b'))).toBe(RIVALS);
  });

  test('a variant that does without an edge does without its reverse', () => {
    const text = 'graph G { a -> b }\ngraph H extends G {\n  remove a -> b\n}\n';
    expect(drawn(text, 'G', turn('a -> b', 'b -> a'))).toBe(
      'graph G { b -> a }\ngraph H extends G {\n  remove b -> a\n}\n',
    );
  });

  test('rivals that a claim compares gain a node one at a time', () => {
    expect(drawn(`${RIVALS}check G ~ H\n`, 'H', node('d'))).toContain('  d\n');
  });

  test('nodes keep the places where they were drawn, and a deleted one loses its own', () => {
    const positions = [
      { name: 'a', x: 0, y: 0 },
      { name: 'b', x: 0, y: 90 },
    ];
    const text = drawn('a -> b\n', undefined, { ...node('fresh'), at: { x: 120, y: 40 }, positions });
    const places = (of) => {
      const [graph] = buildModel(of).graphs;
      return declaredData(graph).nodes.map(({ attributes }) => attributes?.pos);
    };
    expect(places(text)).toEqual(['0,0', '0,90', '120,40']);
    expect(drawn(text, undefined, drop('fresh'))).not.toContain('fresh');
    expect(drawn(text, undefined, { kind: 'arrange' })).not.toContain('120');
  });

  test.each([
    ['a -> b -> c\nassert a _||_ c | b\n', drop('b'), '“assert a _||_ c | b” depends on it'],
    ['a -> b\n', node('a'), 'has a node a already'],
    ['a -> b\n', { kind: 'rename', name: 'a', to: 'b' }, 'b already names a node'],
    ['a -> b\n', add('a -> b'), 'has a -> b already'],
    ['a -> b\n', add('a o-> b'), 'a graph has no o-> edges'],
    ['cpdag { a -- b }\n', soft('add', 'a'), 'a cpdag takes no experiments'],
    ['a -> b\ngraph H { b -> a }\nintervene <a>\n', soft('delete', 'a'), 'H shares this experiment'],
  ])('%j refuses %j', (text, act, reason) => expect(drawn(text, undefined, act)).toContain(reason));
});

const NAMES = ['a', 'b', 'c', 'd', 'o', 'IL-6', 'latent', 'age group'];
const FRESH = [
  'z',
  'x y',
  'remove',
  'graph',
  'layout',
  'check',
  'data',
  'intervene',
  'exposure',
  'not',
  '2',
  'a"b',
];
const written = (name: string): string => (/^\w+$/.test(name) ? name : `"${name}"`);
const errorsOf = (model) => model.diagnostics.filter(({ severity }) => severity === 'error');

/** Statements are tried one by one, and kept if the file then has no error. */
function randomFile(random: Random): string {
  let comments = 0;
  const comment = (): string => `note${comments++}.`;
  const some = (most: number): string[] => random.sample(NAMES, random.between(1, most)).map(written);
  const operand = (): string => {
    const names = some(3);
    const inside = random.chance(0.1) ? random.pick([`, /* ${comment()} */ `, `, // ${comment()}\n`]) : ', ';
    return random.chance(0.3) ? `{${names.join(', ').replace(', ', inside)}}` : names[0];
  };
  const experiment = (): string =>
    `${random.chance(0.3) ? 'perfect ' : ''}<${some(2)}>${random.chance(0.2) ? ` as drug${random.between(1, 2)}` : ''}`;
  const statement = (kind): string => {
    const link = (): string => ` ${random.pick([...edgeKindsIn(kind), '->', '<-'])} ${operand()}`;
    const chain = (): string => operand() + link() + (random.chance(0.4) ? link() : '');
    return random.pick([
      chain,
      chain,
      chain,
      () => `${chain()} [label = "w"]`,
      () => `${random.pick(ROLES)} ${chain()}`,
      () => `${random.pick(ROLES)} ${some(2).join(', ')}`,
      () => `${some(2).join(', ')} [${random.pick(ROLES)}${random.pick(['', ', cost = 2'])}]`,
      () => some(2).join(', '),
      () => `intervene ${experiment()}${random.chance(0.3) ? `, ${experiment()}` : ''}`,
      ...Array(3).fill(() => `remove ${some(1)} -> ${operand()}`),
      () => `remove ${some(1)}`,
      () => `remove ${random.pick(ROLES)} ${some(1)}`,
      () => `remove intervene <${some(1)}>`,
    ])();
  };
  let text = '';
  const blocks: [string, string][] = [];
  for (const name of ['main', 'G', 'H', 'K'].slice(random.between(0, 1), random.between(2, 4))) {
    const parent = blocks.length > 0 && random.chance(0.7) ? random.pick(blocks) : undefined;
    const kind =
      name === 'main'
        ? 'graph'
        : (parent?.[1] ?? random.pick(['graph', 'graph', 'lmg', 'mag', 'cpdag', 'pag']));
    const gap = name === 'main' ? '\n' : random.pick(['\n  ', '\n\t', '; ']);
    const open =
      name === 'main'
        ? 'a -> b'
        : `${kind} ${name}${parent ? ` extends ${parent[0]}` : ''} { ${parent ? '' : 'a -> b'}`;
    const close = name === 'main' ? '\n' : gap === '; ' ? ' }\n' : '\n}\n';
    let body = open;
    for (let tries = random.between(2, 12); tries > 0; tries--) {
      const next =
        body + gap + statement(kind) + (gap !== '; ' && random.chance(0.2) ? ` // ${comment()}` : '');
      if (errorsOf(buildModel(text + next + close)).length === 0) body = next;
    }
    text += body + close;
    blocks.push([name, kind]);
  }
  const extra = random.pick([
    `intervene ${experiment()}`,
    `setting S { intervene ${experiment()} }`,
    `check G: a _||_ c`,
    '',
  ]);
  if (errorsOf(buildModel(text + extra)).length === 0) text += extra;
  return random.chance(0.3) ? text.replaceAll('\n', '\r\n') : text;
}

function sketchOf(model, name: string): Sketch {
  const graph = model.graphs.find((each) => each.name === name);
  if (!graph) return { nodes: [], edges: [], roles: [], experiments: [] };
  const { names } = graph.structure;
  return {
    nodes: [...names],
    edges: graph.edges.map(({ from, kind, to }) => [names[from], kind, names[to]]),
    roles: names.flatMap((each, i) => graph.rolesOf(i).map((held) => [each, held])),
    experiments: defaultFamily(model, graph).experiments.map(({ target, perfect, alias }) => ({
      target: target.map((each) => each.name),
      perfect,
      alias: alias?.name,
    })),
  };
}

function randomAct(random: Random, { nodes, edges, roles, experiments }: Sketch, block) {
  const [name, other = name] = random.sample(nodes, 2);
  const kind = random.pick(edgeKindsIn(block));
  const acts: unknown[] = [node(random.pick(FRESH))];
  if (nodes.length > 0)
    acts.push(
      { ...node(random.pick(FRESH)), link: { from: name, kind } },
      drop(name),
      drop(name),
      { kind: 'rename', name, to: random.pick(FRESH) },
      role(
        name,
        random.pick(ROLES.filter((each) => !roles.some(([n, held]) => n === name && held === each))) ??
          'adjusted',
      ),
      { kind: 'add-edge', edge: { from: name, kind, to: other } },
      { kind: 'add-experiment', experiment: { target: [name], perfect: random.chance(0.5) } },
    );
  if (roles.length > 0) acts.push(role(...random.pick(roles), false));
  if (edges.length > 0) {
    const [from, was, to] = random.pick(edges);
    const edge = { from, kind: was, to };
    acts.push(
      { kind: 'delete-edge', edge },
      { kind: 'replace-edge', edge, by: { from: to, kind, to: from } },
    );
  }
  if (experiments.length > 0) {
    const experiment = random.pick(experiments);
    const by = { target: [...new Set([...experiment.target, name])], perfect: random.chance(0.5) };
    acts.push({ kind: 'delete-experiment', experiment }, { kind: 'replace-experiment', experiment, by });
  }
  return random.pick(acts) as { kind: string; name?: string };
}

/** All the reasons that a random act can rightly be refused for. */
const REFUSALS =
  /already|two different nodes|takes no experiments|shares this experiment|depends on it|selection node|inherits the experiment|declared outside|change the experiments of|become comparable|no graph (called )?main/;

test('a random act on a random file changes just what it should', { timeout: 120_000 }, () => {
  const generate = (random: Random) => {
    const text = randomFile(random);
    const model = buildModel(text);
    const { name, kind } = random.pick(model.graphs);
    return { text, name, act: randomAct(random, sketchOf(model, name), kind) };
  };
  const shares = forAll(600, generate, ({ text, name, act }) => {
    const result = drawn(text, name, act);
    if (result.startsWith('refused')) {
      expect(result).toMatch(REFUSALS);
      return 'refused';
    }
    const [before, after] = [buildModel(text), buildModel(result)];
    const shown = before.graphs.find((each) => each.name === name)!;
    const expected = inWords(afterAct(sketchOf(before, name), shown.kind, act));
    const actual = inWords(sketchOf(after, name));
    // An experiment outside the block applies to whichever graphs have its nodes.
    const isShared = before.experiments.length > 0 && before.graphs.length > 1;
    if (isShared && ['delete-node', 'role'].includes(act.kind)) actual.experiments = expected.experiments;
    expect(actual, result).toEqual(expected);

    const isHeir = (graph) => graph !== undefined && (graph === shown || isHeir(graph.parent));
    for (const other of before.graphs.filter((each) => !isHeir(each))) {
      const was = sketchOf(before, other.name);
      const allowed = act.kind === 'rename' ? [was, afterAct(was, other.kind, act)] : [was];
      expect(allowed.map(inWords), result).toContainEqual(inWords(sketchOf(after, other.name)));
    }
    const commentsIn = ({ text, tree }) =>
      tree.comments.map(({ start, end }) => text.slice(start, end)).sort();
    expect(commentsIn(after), result).toEqual(commentsIn(before));
    expect(errorsOf(after), result).toEqual([]);
    expect(text.includes('\r') ? /[^\r]\n/.test(result) : result.includes('\r'), result).toBe(false);
    return act.kind;
  });
  expect(Object.keys(shares)).toHaveLength(11);
  expect(shares.refused).toBeLessThan(0.2);
});
