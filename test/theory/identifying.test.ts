import { expect, test } from 'vitest';
import { Budget } from '../../server/src/base/budget';
import { finish } from '../../server/src/base/search';
import { identifyingFromMenu, identifyingTargets } from '../../server/src/theory/design/identifying';
import { cheapestSufficient } from '../../server/src/theory/design/sufficient';
import { isIdentifiable } from '../../server/src/theory/identification/identify';
import type { EffectQuestion } from '../../server/src/theory/identification/question';
import { type Edge, pairs, subsets } from '../oracle';
import { toEngine } from '../support/convert';
import { forAll } from '../support/property';
import type { Random } from '../support/random';

const NODES = [0, 1, 2, 3, 4, 5];
const sum = (items: readonly number[], costs: number[]) => items.reduce((all, item) => all + costs[item], 0);

/** The exposures come first and the outcomes last. Half of the graphs confound through a latent node too. */
function randomEffect(random: Random, feedback = false) {
  const nodes = NODES.map(String);
  const edges = pairs(nodes).flatMap(([a, b]) => {
    const kinds = [random.chance(0.5) && '->', random.chance(0.3) && '<->'];
    return kinds.flatMap((kind): Edge[] => (kind ? [[a, kind, b] as Edge] : []));
  });
  if (random.chance(0.5)) for (const node of nodes) if (random.chance(0.4)) edges.push(['u', '->', node]);
  if (feedback) edges.push(['5', '->', String(random.between(0, 4))]);
  const someNodes = () => [...new Set([random.between(0, 5), random.between(0, 4)])];
  return {
    graph: { nodes: [...nodes, 'u'], edges, latent: ['u'], selection: [] },
    exposures: [0, 1, 2].filter((node) => node === 1 || random.chance(0.5)),
    outcomes: [3, 4, 5].filter((node) => node === 5 || random.chance(0.5)),
    experiments: random.chance(0.3) ? [someNodes()] : [],
    costs: [...NODES.map(() => (random.chance(0.1) ? Infinity : random.between(0, 6))), Infinity],
    menu: NODES.map(someNodes),
  };
}

const questionOf = ({ graph, exposures, outcomes, experiments }): EffectQuestion => ({
  ...{ exposures, outcomes, experiments },
  graph: toEngine(graph),
  given: [],
});

const identifies = (question: EffectQuestion, further) =>
  isIdentifiable({ ...question, experiments: [...question.experiments, ...further] });

/** Each family of distinct targets that costs less than `most`. */
function* families(targets: number[][], costs: number[], most: number): Generator<number[][]> {
  if (most <= 0) return;
  yield [];
  for (const [place, target] of targets.entries())
    for (const rest of families(targets.slice(place + 1), costs, most - sum(target, costs)))
      yield [target, ...rest];
}

test('the targets identify the effect, and no cheaper family does', () => {
  const shares = forAll(400, randomEffect, (drawn) => {
    const question = questionOf(drawn);
    if (identifies(question, [])) return 'already';
    const { costs } = drawn;
    const targets = subsets(NODES).filter((target) => target.length > 0 && sum(target, costs) < Infinity);
    const found = finish(identifyingTargets(question, costs));
    if (found.kind !== 'plan') {
      expect([found.kind, identifies(question, targets)]).toEqual(['impossible', false]);
      return 'impossible';
    }
    expect([identifies(question, found.experiments), found.provenCheapest]).toEqual([true, true]);
    const free = targets.filter((target) => sum(target, costs) === 0);
    const priced = targets.filter((target) => !free.includes(target));
    for (const family of families(priced, costs, sum(found.experiments.flat(), costs)))
      expect(identifies(question, [...free, ...family])).toBe(false);
    return found.experiments.length > 1 ? 'several' : 'one';
  });
  expect(Math.min(shares.impossible, shares.several, shares.one)).toBeGreaterThan(0);
});

test('the choice from a menu is the cheapest', () => {
  const shares = forAll(100, randomEffect, (drawn) => {
    const question = questionOf(drawn);
    const costs = drawn.costs.map((cost) => Math.min(cost, 9));
    const suffices = (places: readonly number[]) =>
      identifies(
        question,
        places.map((place) => drawn.menu[place]),
      );
    const least = Math.min(
      ...subsets(NODES)
        .filter(suffices)
        .map((places) => sum(places, costs)),
    );
    const found = finish(identifyingFromMenu(question, drawn.menu, costs));
    if (found.kind !== 'plan') expect([found.kind, least]).toEqual(['impossible', Infinity]);
    else expect([suffices(found.experiments), sum(found.experiments, costs)]).toEqual([true, least]);
    return found.kind;
  });
  expect(Math.min(shares.plan, shares.impossible)).toBeGreaterThan(0.01);
});

test('with feedback, a plan still identifies the effect', () => {
  const shares = forAll(
    60,
    (random) => randomEffect(random, true),
    (drawn) => {
      const question = questionOf(drawn);
      if (identifies(question, [])) return 'already';
      const found = finish(identifyingTargets(question, drawn.costs));
      if (found.kind === 'plan') expect(identifies(question, found.experiments)).toBe(true);
      return found.kind;
    },
  );
  expect(shares.plan).toBeGreaterThan(0.1);
});

test('the cheapest items that meet every set are found, or the search says that it stopped', () => {
  const pool = [...NODES, 6, 7, 8, 9];
  forAll(
    60,
    (random) => ({
      sets: pool.map((item) => pool.filter((other) => other === item || random.chance(0.2))),
      costs: pool.map(() => random.between(1, 5)),
    }),
    ({ sets, costs }) => {
      const meets = (items: readonly number[]) =>
        sets.every((set) => set.some((item) => items.includes(item)));
      function* suffices(items: readonly number[]) {
        yield;
        return meets(items);
      }
      const [exact, hasty] = [1e6, 0].map((steps) =>
        finish(cheapestSufficient(pool, costs, suffices, new Budget(steps)))!,
      );
      const least = Math.min(
        ...subsets(pool)
          .filter(meets)
          .map((items) => sum(items, costs)),
      );
      expect([meets(exact.chosen), exact.cost, exact.proven]).toEqual([true, least, true]);
      expect([meets(hasty.chosen), hasty.proven]).toEqual([true, false]);
    },
  );
});
