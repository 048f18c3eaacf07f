import { describe, expect, test } from 'vitest';
import { formulaLatex, formulaText } from '../../server/src/analysis/effect/formula-text';
import { finish } from '../../server/src/base/search';
import { type Formula, isTooLong, nameCount } from '../../server/src/protocol/formula';
import { Rules } from '../../server/src/theory/identification/formula/rules';
import { namedFormula } from '../../server/src/theory/identification/formula/named';
import { shortestFormula } from '../../server/src/theory/identification/formula/shortest';
import { simplified } from '../../server/src/theory/identification/formula/simplify';
import { identify } from '../../server/src/theory/identification/identify';
import type { EffectQuestion } from '../../server/src/theory/identification/question';
import { type Edge, type Graph, observed, pairs } from '../oracle';
import { assignments, DiscreteModel, type Effect, freeNames, withNames } from '../oracle/discrete';
import { graphOf, numbersOf, toEngine } from '../support/convert';
import { forAll } from '../support/property';
import { Random } from '../support/random';

const questionOf = (graph: Graph, effect: Effect): EffectQuestion => ({
  graph: toEngine(graph),
  exposures: numbersOf(graph, effect.exposures),
  outcomes: numbersOf(graph, effect.outcomes),
  given: numbersOf(graph, effect.given),
  experiments: effect.experiments.map((target) => numbersOf(graph, target)),
});

function solve(graph: Graph, effect: Effect) {
  const question = questionOf(graph, effect);
  const found = finish(identify(question));
  if (found.kind !== 'identifiable') return undefined;
  return { raw: found.formula, ...finish(shortestFormula(question, found.formula)) };
}

const X_ON_Y: Effect = { exposures: ['x'], outcomes: ['y'], given: [], experiments: [] };
const TWO_DOSES = 'a -> l -> b -> y; a -> y; a -> b; l <-> y';

describe('known formulas', () => {
  test.each<[string, Partial<Effect>, string, string]>([
    ['x -> y', {}, 'adjustment', 'P(y | x)'],
    ['x <-> y', {}, 'do-calculus', 'P(y)'],
    ['x <- a -> y; x -> y', {}, 'adjustment', 'Σₐ P(y | x, a) P(a)'],
    ['x <- a -> y; x -> y; c -> a', { given: ['c'] }, 'adjustment', 'Σₐ P(y | x, a, c) P(a | c)'],
    ['x -> y; x -> s; selection s', {}, 'adjustment', 'P(y | x)'],
    ['a -> b -> a -> x -> y; a -> y', {}, 'adjustment', 'Σₐ P(y | x, a) P(a)'],
    ['x -> y; x <-> y', { experiments: [['x']] }, 'experiment', 'P(y | do(x))'],
    ['z -> x -> y; z <-> x; z <-> y', { experiments: [['z']] }, 'experiment', 'P(y | do(z), x)'],
    ['x -> m -> y; x <-> y', {}, 'front-door', 'Σₘ P(m | x) Σₓ′ P(y | x′, m) P(x′)'],
    ['x -> m -> y; x <- u -> y; latent u', {}, 'front-door', 'Σₘ P(m | x) Σₓ′ P(y | x′, m) P(x′)'],
    [
      'x -> m -> y; x <-> y; x <- w -> m',
      {},
      'front-door',
      'Σ_{w, m} P(w) P(m | x, w) Σₓ′ P(y | x′, m, w) P(x′ | w)',
    ],
    [TWO_DOSES, { exposures: ['b', 'a'] }, 'g-formula', 'Σₗ P(y | a, l, b) P(l | a)'],
    [
      'w -> z -> x -> y; w <-> x; w <-> y',
      {},
      'do-calculus',
      '[Σ_{w} P(x, y | w, z) P(w)] / [Σ_{w} P(x | w, z) P(w)]',
    ],
  ])('%s', (text, asked, method, printed) => {
    const [graph, effect] = [graphOf(text), { ...X_ON_Y, ...asked }];
    const short = solve(graph, effect)!;
    expect([short.method, formulaText(withNames(short.formula, graph.nodes))]).toEqual([method, printed]);
  });

  test('a g-formula has a set for each step', () => {
    expect(solve(graphOf(TWO_DOSES), { ...X_ON_Y, exposures: ['a', 'b'] })!.steps).toEqual([
      { exposure: 0, set: [] },
      { exposure: 1, set: [2] },
    ]);
  });
});

/** An acyclic graph, mostly a chain, and a question that tends to run along it. */
function randomCase(random: Random) {
  const nodes = Array.from({ length: random.between(4, 6) }, (_, i) => `v${i}`);
  const arrows = pairs(nodes).filter(([a, b]) => random.chance(+b[1] - +a[1] === 1 ? 0.85 : 0.25));
  const edges = [
    ...arrows.map(([a, b]): Edge => [a, '->', b]),
    ...random.sample(pairs(nodes), random.between(1, 3)).map(([a, b]): Edge => [a, '<->', b]),
  ];
  const selection = random.chance(0.25) ? ['s'] : [];
  for (const s of selection)
    edges.push(...random.sample(nodes, random.between(1, 2)).map((v): Edge => [v, '->', s]));
  if (random.chance(0.05)) edges.push([nodes[0], '--', nodes[1]]);
  const graph: Graph = {
    nodes: random.shuffle([...nodes, ...selection]),
    edges,
    latent: random.chance(0.2) ? [random.pick(nodes.slice(0, -1))] : [],
    selection,
  };
  const seen = observed(graph).sort();
  const outcomes = [random.chance(0.85) ? seen.at(-1)! : random.pick(seen)];
  const [x, ...rest] = random.shuffle(seen.filter((v) => v !== outcomes[0]));
  const [exposures, given] = [[x], [] as string[]];
  for (const v of rest) random.pick([exposures, exposures, outcomes, given, [], [], [], [], [], []]).push(v);
  const experiments = Array.from({ length: random.pick([0, 0, 1, 2]) }, () =>
    random.sample(seen, random.between(1, 2)),
  );
  return { graph, effect: { exposures, outcomes, given, experiments }, seed: random.between(0, 1e9) };
}

describe('in random discrete models', () => {
  test('a short formula is the effect, whatever its free names are', () => {
    const shares = forAll(800, randomCase, ({ graph, effect, seed }) => {
      const short = solve(graph, effect);
      if (!short) return 'none';
      const model = new DiscreteModel(graph, new Random(seed));
      expect(model.error(withNames(short.formula, graph.nodes), effect)).toBeLessThan(1e-10);
      if (short.method === 'do-calculus')
        expect(nameCount(short.formula)).toBeLessThanOrEqual(nameCount(short.raw));
      return short.method;
    });
    for (const method of ['experiment', 'adjustment', 'front-door', 'g-formula', 'do-calculus'])
      expect(shares[method], method).toBeGreaterThan(0);
  });

  test('a name given in a graph with a loop is right for each way to open the loop', () => {
    const shares = forAll(600, randomCase, ({ graph, effect, seed }) => {
      const random = new Random(seed);
      const [from, , to] = random.pick(graph.edges);
      if (graph.selection.includes(to)) return 'none';
      const looped: Graph = { ...graph, edges: [...graph.edges, [to, '->', from]] };
      const question = questionOf(looped, effect);
      const named = finish(namedFormula(new Rules(question.graph), question));
      if (!named) return 'none';
      const opened = [graph];
      if (+to[1] - +from[1] === 1)
        opened.push({ ...looped, edges: looped.edges.filter((edge) => edge.join('') !== `${from}->${to}`) });
      for (const each of opened)
        expect(
          new DiscreteModel(each, random).error(withNames(named.formula, graph.nodes), effect),
        ).toBeLessThan(1e-10);
      return 'named';
    });
    expect(shares.named).toBeGreaterThan(0.01);
  });

  test('simplifying keeps the value of any formula', () => {
    const shares = forAll(300, randomCase, ({ graph, effect: { experiments }, seed }) => {
      const random = new Random(seed);
      const nodes = numbersOf(graph, observed(graph));
      const draw = (depth: number): Formula<number> => {
        const kind = depth === 0 ? 'p' : random.pick(['sum', 'sum', 'product', 'product', 'ratio', 'p']);
        if (kind === 'sum') return { sum: random.sample(nodes, random.between(1, 2)), of: draw(depth - 1) };
        if (kind === 'product') return { product: [draw(depth - 1), draw(depth - 1), draw(0)] };
        if (kind === 'ratio') return { ratio: [draw(depth - 1), draw(depth - 1)] };
        const target = numbersOf(graph, random.pick([[], [], [], ...experiments]));
        const some = random.sample(
          nodes.filter((v) => !target.includes(v)),
          random.between(1, 4),
        );
        const heads = random.between(1, 2);
        return { p: some.slice(0, heads), given: some.slice(heads), do: target };
      };
      const raw = draw(3);
      const short = finish(simplified(new Rules(toEngine(graph)), raw));
      const [before, after] = [raw, short].map((each) => withNames(each, graph.nodes));
      const model = new DiscreteModel(graph, random);
      for (const values of random.sample(assignments([...new Set(freeNames(before))]), 4))
        expect(
          model.evaluate(after, values, experiments) / model.evaluate(before, values, experiments),
        ).toBeCloseTo(1, 9);
      return nameCount(short) < nameCount(raw) ? 'shorter' : 'same';
    });
    expect(shares.shorter).toBeGreaterThan(0.15);
  });
});

describe('large problems', () => {
  test('forty doses have a g-formula with a short factor for each', () => {
    const doses = Array.from({ length: 40 }, (_, i) => `a${i}`);
    const graph = graphOf(doses.map((a, i) => `l${i} -> ${a} -> l${i + 1}; l${i} -> l${i + 1}`).join('; '));
    const short = solve(graph, { ...X_ON_Y, exposures: doses, outcomes: ['l40'] })!;
    expect(short.method).toBe('g-formula');
    expect(nameCount(short.formula)).toBeLessThanOrEqual(4 * 41);
  });

  test('past the bound on work, the formula is no longer than it came', () => {
    const doses = Array.from({ length: 3000 }, (_, i) => `a${i}`);
    const graph = graphOf(doses.map((a, i) => `l${i} -> ${a} -> l${i + 1}; l${i} -> l${i + 1}`).join('; '));
    const short = solve(graph, { ...X_ON_Y, exposures: doses, outcomes: ['l3000'] })!;
    expect(nameCount(short.formula)).toBeLessThanOrEqual(nameCount(short.raw));
  });

  test('a formula that doubles sixty times is too long to print', () => {
    let vast: Formula = { p: ['y'], given: [] };
    for (let i = 0; i < 60; i++) vast = { ratio: [vast, { sum: ['y'], of: vast }] };
    expect(isTooLong(vast)).toBe(true);
    expect(formulaText(vast)).toBe('a formula too long to print');
  });
});

describe('printing', () => {
  const p = (name: string, ...given: string[]): Formula => ({ p: [name], given });

  test('a sum that is not last gets brackets, and each hidden name another prime', () => {
    const inner = { sum: ['x'], of: { product: [{ sum: ['x'], of: p('y', 'x') }, p('x')] } };
    expect(formulaText(inner, ['x'])).toBe('Σₓ′ [Σₓ′′ P(y | x′′)] P(x′)');
    expect(formulaLatex(inner, ['x'])).toBe(
      "\\sum_{x'} \\left[ \\sum_{x''} P(y \\mid x'') \\right] \\, P(x')",
    );
  });

  test("a prime does not make another node's name", () => {
    expect(formulaText({ sum: ['x'], of: p('x', "x'") }, ['x'])).toBe("Σₓ′′ P(x′′ | x')");
  });

  test('names stay text', () => {
    const formula = p('a_b, 5%', '\\input{x}');
    expect(formulaText(formula)).toBe('P("a_b, 5%" | "\\\\input{x}")');
    expect(formulaLatex(formula)).toBe(
      'P(\\textrm{a\\_b, 5\\%} \\mid \\textrm{\\textbackslash{}input\\{x\\}})',
    );
  });
});
