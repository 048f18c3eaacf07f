// A `graph` block against σ-separation's definition, through the library.
import { describe, expect, test } from 'vitest';
import { load } from '../../server/src/index';
import {
  type Graph,
  allObserved,
  descendants,
  edgeKey,
  iGraph,
  observed,
  pairs,
  paths,
  subsets,
} from '../oracle';
import { validIn } from '../oracle/adjustment';
import { cut, models } from '../oracle/regimes';
import {
  causalModels,
  inSameLoop,
  meetsGeneralAdjustment,
  selectionDrawn,
  sigmaOpens,
  sigmaSeparated,
} from '../oracle/sigma';
import {
  ARBITRARY,
  CYCLIC,
  HIDDEN_CYCLIC,
  nearbyGraph,
  randomGraph,
  randomTargets,
} from '../support/generators';
import { forAll } from '../support/property';
import { Random } from '../support/random';

const block = ({ nodes, edges, latent, selection }: Graph, name = 'G', kind = 'graph', more = '') =>
  `${kind} ${name} { ${[...nodes, ...edges.map((edge) => edge.join(' ')), ...latent.map((v) => `latent ${v}`), ...selection.map((v) => `selection ${v}`), more].join('; ')} }\n`;

const drawGraph = (random: Random, most = 6) => {
  const family = random.pick([CYCLIC, HIDDEN_CYCLIC, ARBITRARY]);
  const size = random.between(4, most);
  return { family, graph: randomGraph(random, family, size, random.between(size, size + 3)) };
};

const fromData = ({ nodes, edges }): Graph => ({
  nodes: nodes.map(({ name }) => name),
  edges: edges.map(({ from, kind, to }) => [from, kind, to]),
  latent: nodes.filter(({ roles }) => roles.includes('latent')).map(({ name }) => name),
  selection: nodes.filter(({ roles }) => roles.includes('selection')).map(({ name }) => name),
});

/** The path of an answer, in the graph with its selection drawn. It fails on an edge that the user did not write. */
function pathIn(graph: Graph, { nodes, arrows }) {
  const known = new Set(graph.edges.map(edgeKey));
  const path = { nodes: [nodes[0]], edges: [] };
  arrows.forEach((arrow, i) => {
    const [a, b] = nodes.slice(i, i + 2);
    const selected = arrow === '--' && [`${a}+${b}`, `${b}+${a}`].find((v) => graph.nodes.includes(v));
    path.nodes.push(...(selected ? [selected] : []), b);
    if (selected) path.edges.push([a, '->', selected], [b, '->', selected]);
    else path.edges.push(arrow === '<-' ? [b, '->', a] : [a, arrow, b]);
  });
  expect(path.edges.filter((edge) => !known.has(edgeKey(edge)))).toEqual([]);
  expect(new Set(nodes).size).toBe(nodes.length);
  return path;
}

test('nonlinear feedback connects what linear feedback does not', () => {
  const loop = '{ x -> z; y -> w; z -> w; w -> z }';
  const study = load(`graph G ${loop}\nlmg L ${loop}`);
  expect(study.ask('G: x _||_ y | z, w')).toMatchObject({
    verdict: 'false',
    explanation: 'connected: x -> z -> w <- y is open, as z blocks nothing within its feedback loop',
  });
  expect(study.ask('G: x _||_ y | z, w').assumptions).toBeUndefined();
  expect(study.ask('L: x _||_ y | z, w')).toMatchObject({
    verdict: 'true',
    assumptions: ['the model with a cycle is linear'],
  });
});

test('a separation follows the definition, and an open path lies on the declared edges', () => {
  const shares = forAll(
    1500,
    (random) => {
      const { graph } = drawGraph(random, 8);
      const [target] = randomTargets(random, [graph], 1);
      const how = random.pick(['observed', 'soft', 'do']);
      const [a, b, ...rest] = random.shuffle([...observed(graph), ...(how === 'soft' ? ['ω0'] : [])]);
      return { graph, target, how, a, b, given: rest.filter(() => random.chance(0.5)) };
    },
    ({ graph, target, how, a, b, given }) => {
      const drawn = selectionDrawn(graph);
      const asked = { observed: drawn, soft: iGraph(drawn, [target]), do: cut(drawn, target) }[how];
      const clause = { observed: '', soft: ` under <${target}>`, do: ` do <${target}>` }[how];
      const claim = `${a} _||_ ${b}${given.length > 0 ? ` | ${given}` : ''}${clause}`.replace(
        'ω0',
        `<${target}>`,
      );
      const { verdict, path } = load(block(graph)).ask(claim);
      expect(verdict).toBe(String(sigmaSeparated(asked, a, b, given)));
      if (path === undefined) return verdict;
      const nodes = path.nodes.map((name) => (name.startsWith('<') ? 'ω0' : name));
      expect([nodes[0], nodes.at(-1)]).toEqual([a, b]);
      expect(sigmaOpens(asked, given)(pathIn(asked, { ...path, nodes }))).toBe(true);
      return verdict;
    },
  );
  expect(shares.true).toBeGreaterThan(0.04);
  expect(shares.false).toBeGreaterThan(0.04);
});

test('equivalence and I-maps follow the definition in every mode, also against an lmg', () => {
  const shares = forAll(
    400,
    (random) => {
      const { family, graph } = drawGraph(random, 5);
      const other = random.chance(0.1) ? graph : nearbyGraph(random, family, graph);
      const mode = random.pick(['soft', 'perfect', 'controlled']);
      const trials = randomTargets(random, [graph, other], random.between(0, 2)).map((target) => ({
        target,
        perfect: mode === 'perfect',
      }));
      return { graph, other, mode, trials, kind: random.pick(['graph', 'graph', 'lmg']) };
    },
    ({ graph, other, mode, trials, kind }) => {
      const controlled = mode === 'controlled';
      const g = causalModels(graph, trials, controlled);
      const h = (kind === 'lmg' ? models : causalModels)(other, trials, controlled);
      const study = load(block(graph) + block(other, 'H', kind));
      const under = `under ${mode} ${trials.map(({ target }) => `<${target}>`).join(', ') || '<>'}`;
      const isIMap = g.every((statements, i) => statements.every((each) => h[i].includes(each)));
      const answers = [study.ask(`G ~ H ${under}`), study.ask(`G imap H ${under}`)];
      expect(answers.map(({ verdict }) => verdict)).toEqual([
        String(JSON.stringify(g) === JSON.stringify(h)),
        String(isIMap),
      ]);
      for (const { witness } of answers.filter(({ verdict }) => verdict === 'false')) {
        expect(study.ask(`${witness.holdsIn}: ${witness.claim}`).verdict).toBe('true');
        expect(study.ask(`${witness.failsIn}: ${witness.claim}`).verdict).toBe('false');
      }
      return answers[0].verdict;
    },
  );
  expect(shares.true).toBeGreaterThan(0.07);
  expect(shares.false).toBeGreaterThan(0.07);
});

test('a minimal I-map needs each edge that the user wrote', () => {
  const shares = forAll(
    300,
    (random) => randomGraph(random, random.pick([CYCLIC, ARBITRARY]), 5, random.between(3, 5)),
    (graph) => {
      const [own] = causalModels(graph);
      const isSpare = (edge) =>
        causalModels({ ...graph, edges: graph.edges.filter((each) => each !== edge) })[0].length ===
        own.length;
      const { verdict } = load(block(graph)).ask('G minimal imap G');
      expect(verdict).toBe(String(!graph.edges.some(isSpare)));
      return verdict;
    },
  );
  expect(Math.min(shares.true, shares.false)).toBeGreaterThan(0.04);
});

test('the lists of separators and independencies are right and complete', () => {
  forAll(
    200,
    (random) => drawGraph(random).graph,
    (graph) => {
      const [study, drawn, nodes] = [load(block(graph)), selectionDrawn(graph), observed(graph)];
      const { items, complete } = study.list('independencies');
      expect(complete).toBe(true);
      const covered = items.flatMap(({ claim }) => {
        const [[a], bs, given = []] = claim.split(/ _\|\|_ | \| /).map((list) => list.split(', '));
        for (const b of bs) expect(sigmaSeparated(drawn, a, b, given)).toBe(true);
        return bs.map((b) => [a, b].sort().join());
      });
      for (const [a, b] of pairs(nodes)) {
        const sets = subsets(nodes.filter((v) => v !== a && v !== b)).filter((set) =>
          sigmaSeparated(drawn, a, b, set),
        );
        const minimal = sets.filter(
          (set) => !sets.some((other) => other !== set && other.every((v) => set.includes(v))),
        );
        expect(
          study
            .list('separators', { nodes: [a, b] })
            .items.map(String)
            .sort(),
        ).toEqual(minimal.map(String).sort());
        expect(covered.includes(`${a},${b}`)).toBe(sets.length > 0);
      }
    },
  );
});

test('each listed invariance holds, and each factor is changed by just the experiments that it lists', () => {
  const shares = forAll(
    300,
    (random) => {
      const { graph } = drawGraph(random);
      return { graph, target: randomTargets(random, [graph], 1)[0] };
    },
    ({ graph, target }) => {
      const study = load(`${block(graph)}intervene <${target}>`);
      const marked = iGraph(selectionDrawn(graph), [target]);
      const keeps = (nodes, given) => nodes.every((v) => sigmaSeparated(marked, 'ω0', v, given));
      const { items, complete } = study.list('invariances');
      expect(complete).toBe(true);
      for (const { claim } of items) {
        const [nodes, given = []] = /^invariant (.*) under/
          .exec(claim)[1]
          .split(' | ')
          .map((list) => list.split(', '));
        expect(keeps(nodes, given)).toBe(true);
      }
      if (marked.selection.length > 0 || graph.edges.some(([, kind]) => kind === '--')) return 'selection';
      for (const { head, tail, changedBy } of study.list('factors').items)
        expect(changedBy.length === 0).toBe(keeps(head, tail));
      return 'factors';
    },
  );
  expect(shares.factors).toBeGreaterThan(0.15);
});

test.each(['mag', 'maximal', 'projection', 'anterior'] as const)(
  'the %s view keeps the separations',
  (view) => {
    forAll(
      250,
      (random) => drawGraph(random).graph,
      (graph) => {
        const shown = fromData(load(block(graph)).view({ view }));
        expect(causalModels(shown)).toEqual(causalModels(graph));
      },
    );
  },
);

test('the moral graph joins the pairs that stay connected given all other nodes', () => {
  forAll(
    200,
    (random) => allObserved(drawGraph(random).graph),
    (graph) => {
      const others = (pair) => graph.nodes.filter((v) => !pair.includes(v));
      const joined = pairs(graph.nodes).filter(
        ([a, b]) => !sigmaSeparated(selectionDrawn(graph), a, b, others([a, b])),
      );
      const { edges } = fromData(load(block(graph)).view({ view: 'moral' }));
      expect(edges.map(edgeKey).sort()).toEqual(joined.map(([a, b]) => edgeKey([a, '--', b])).sort());
    },
  );
});

test('each member of a class has the separations of the graph, under experiments too', () => {
  const shares = forAll(
    300,
    (random) => {
      const { graph } = drawGraph(random, 4);
      const perfect = random.chance(0.5);
      return {
        graph,
        trials: randomTargets(random, [graph], random.between(0, 1)).map((target) => ({ target, perfect })),
      };
    },
    ({ graph, trials }) => {
      const study = load(
        block(graph) +
          trials.map(({ target, perfect }) => `intervene ${perfect ? 'perfect' : ''} <${target}>`).join(''),
      );
      let members;
      try {
        members = study.list('members', { limit: 3 }).items;
      } catch (error) {
        expect(trials).not.toEqual([]);
        expect(error.message).not.toMatch(/fault|undefined/);
        return 'none';
      }
      for (const member of members)
        expect(causalModels(fromData(member), trials)).toEqual(causalModels(graph, trials));
      return members.length > 0 ? 'some' : 'none';
    },
  );
  expect(shares.some).toBeGreaterThan(0.15);
});

describe('effects', () => {
  const drawEffect = (random: Random) => {
    const { graph } = drawGraph(random, 7);
    const [x, y, ...rest] = random.shuffle(observed(graph));
    return { graph, x, y, set: rest.filter(() => random.chance(0.35)) };
  };

  test('a set is valid by the criterion over σ-open paths, and wherever Forré and Mooij show it', () => {
    const shares = forAll(1500, drawEffect, ({ graph, x, y, set }) => {
      const drawn = selectionDrawn(graph);
      const study = load(block(graph, 'G', 'graph', `exposure ${x}; outcome ${y}`));
      const { verdict, explanation, path } = study.ask(`adjust {${set}} for ${x} -> ${y}`);
      expect([explanation, ...study.list('adjustments').notes].join()).not.toContain('undefined');
      if (path?.nodes.at(-1) === y)
        expect(
          sigmaOpens(drawn, explanation.includes('carries its') ? [] : set)(pathIn(drawn, path)) ||
            explanation.startsWith('no set'),
        ).toBe(true);
      if (drawn.selection.length > 0 || drawn.edges.some(([, kind]) => kind === '--')) return 'selection';

      const isCausal = ({ nodes, edges }) =>
        edges.every(([from, kind], i) => kind === '->' && from === nodes[i]);
      const all = paths(graph, x, y);
      const forbidden = descendants(
        graph,
        all.filter(isCausal).flatMap(({ nodes }) => nodes.slice(1)),
      );
      const isValid =
        !set.some((v) => forbidden.has(v)) &&
        !all.filter((each) => !isCausal(each)).some(sigmaOpens(graph, set));
      expect(verdict).toBe(String(isValid));
      if (meetsGeneralAdjustment(graph, x, y, set)) expect(verdict).toBe('true');
      return `${verdict}${graph.nodes.some((v) => v !== x && inSameLoop(graph, x, v)) ? ' on a loop' : ''}`;
    });
    for (const label of ['true', 'false', 'true on a loop', 'false on a loop'])
      expect(shares[label]).toBeGreaterThan(0);
  });

  test('an arrowhead at -- gets the answer of the selection node that it stands for', () => {
    forAll(400, drawEffect, ({ graph, x, y, set }) => {
      if (pairs(graph.nodes).some(([a, b]) => inSameLoop(graph, a, b))) return;
      const drawn = selectionDrawn(graph);
      if (drawn.edges.some(([, kind]) => kind === '--')) return;
      const isValid = validIn(drawn, { kind: 'total', exposures: [x], outcomes: [y] })(set);
      expect(load(block(graph)).ask(`adjust {${set}} for ${x} -> ${y}`).verdict).toBe(String(isValid));
    });
  });

  test('the biasing paths are the σ-open ones that are not causal', () => {
    forAll(600, drawEffect, ({ graph, x, y, set }) => {
      const roles = [`exposure ${x}`, `outcome ${y}`, ...set.map((v) => `adjusted ${v}`)].join('; ');
      const { items, complete } = load(block(graph, 'G', 'graph', roles)).list('paths');
      const drawn = selectionDrawn(graph);
      const text = ({ edges }) => edges.map(edgeKey).join();
      const isCausal = ({ nodes, edges }) =>
        edges.every(([from, kind], i) => kind === '->' && from === nodes[i]);
      const wanted = paths(drawn, x, y).filter((each) => isCausal(each) || sigmaOpens(drawn, set)(each));
      expect(complete).toBe(true);
      expect(items.map((item) => `${text(pathIn(drawn, item))} ${item.open}`).sort()).toEqual(
        wanted.map((each) => `${text(each)} ${sigmaOpens(drawn, set)(each)}`).sort(),
      );
    });
  });

  test.each([
    ['c -> {x, y}; x -> y -> a -> b -> a', '{c} for x -> y', 'true'],
    ['a -> b -> a; a -> x -> y <- b', '{b} for x -> y', 'true'],
    ['x -> m -> x; x -> y', '{} for x -> y', 'true'],
    ['x -> m -> x; m -> y', '{} for x -> y', 'false'],
    ['x -> y -> x', '{} for x -> y', 'false'],
    ['x -> z -> w -> z; w <-> y; x -> y', '{z, w} for x -> y', 'false'],
    ['x -> z -> w -> z; w <-> y; x -> y', '{z, w} for direct x -> y', 'true'],
  ])('in %s, adjust %s is %s', (body, claim, verdict) => {
    expect(load(body).ask(`adjust ${claim}`).verdict).toBe(verdict);
  });

  test('a note does not say that a node is adjusted for when none is', () => {
    const study = load('w -> z -> x -> y; w <-> x; w <-> y; exposure x; outcome y');
    expect(study.list('adjustments').notes[0]).toBe(
      'No adjustment set exists for the total effect of x on y: blocking the other biasing paths would open x <-> w <-> y at the collider w.',
    );
  });
});

test.each([20, 200, 2000])('no pair of %i nodes with feedback is undecided', (size) => {
  const random = new Random(size);
  const verdicts = new Set<string>();
  for (let pair = 0; pair < (size < 2000 ? 20 : 3); pair++) {
    const nodes = Array.from({ length: size }, (_, i) => `v${i}`);
    const edge = () => [
      random.pick(nodes),
      random.pick(['->', '->', '->', '->', '->', '->', '<->']),
      random.pick(nodes),
    ];
    const edges = Array.from({ length: 2 * size }, edge).filter(([a, , b]) => a !== b);
    const graph = { nodes, edges, latent: nodes.slice(0, size / 10), selection: [] } as Graph;
    const other = {
      ...graph,
      edges: edges.map(([a, kind, b], i) => (i === pair ? [b, kind, a] : [a, kind, b])),
    } as Graph;
    const under = `<${random.pick(nodes)}>, perfect <${random.pick(nodes)}>`;
    verdicts.add(load(block(graph) + block(other, 'H')).compare('G', 'H', { under }).verdict);
  }
  expect(verdicts).not.toContain('undecided');
});
