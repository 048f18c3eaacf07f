// The cheapest perfect experiments that make an effect identifiable (Akbari, Etesami and Kiyavash 2022).
import { Budget } from '../../base/budget';
import { gaveUp, type Search, type Undecided } from '../../base/search';
import { filterEdges, GraphBuilder } from '../../graph/builder';
import { CHILD, type MixedGraph, OBSERVED, SPOUSE } from '../../graph/mixed-graph';
import { isAcyclic } from '../../graph/order';
import { ancestorMask, componentLabels, districtLabels } from '../../graph/reachability';
import { isIdentifiable } from '../identification/identify';
import type { EffectQuestion } from '../identification/question';
import { findProjection } from '../projection/latent-projection';
import { cheapestSufficient, type Choice } from './sufficient';

type Nodes = readonly number[];

export type Identifying<Experiment> =
  | { readonly kind: 'plan'; readonly experiments: readonly Experiment[]; readonly provenCheapest: boolean }
  /** No candidates do. `needed` are nodes that cannot be targeted, and that would remove one obstacle. */
  | { readonly kind: 'impossible'; readonly needed: Nodes }
  | Undecided;

/** How many nodes and edges the trials may take in before the best plan so far has to do, and before there is none. */
const BUDGET = 40_000_000;
const OVERDRAFT = 50_000_000;
/** Every way to share experiments is tried among so many districts that are confounded with each other. */
const MOST_DISTRICTS = 8;

const INCOMPLETE = gaveUp(
  'no experiments were found that identify it, but with selection, feedback or a latent target some may exist',
);

class Trials {
  readonly budget = new Budget(BUDGET);
  undecided = false;

  *identifies(question: EffectQuestion, further: readonly Nodes[]): Search<boolean> {
    yield;
    const experiments = [...question.experiments, ...further].filter((target) => target.length > 0);
    this.budget.left -= (20 + question.graph.size + question.graph.edgeCount) * (1 + experiments.length);
    const verdict = isIdentifiable({ ...question, experiments });
    this.undecided ||= verdict === undefined;
    return verdict === true;
  }

  /** The cheapest single experiment on nodes of the pool. */
  target(question: EffectQuestion, pool: Nodes, costs: readonly number[]): Search<Choice | undefined> {
    const open = pool.filter((node) => costs[node] < Infinity);
    return cheapestSufficient(open, costs, (target) => this.identifies(question, [target]), this.budget);
  }

  /** The cheapest of these experiments, by their places. */
  among(question: EffectQuestion, targets: readonly Nodes[], costs: Nodes): Search<Choice | undefined> {
    const suffices = (places: Nodes): Search<boolean> =>
      this.identifies(
        question,
        places.map((place) => targets[place]),
      );
    return cheapestSufficient([...targets.keys()], costs, suffices, this.budget);
  }

  *limited<Result>(search: Search<Result>): Search<Result | Undecided> {
    while (this.budget.left > -OVERDRAFT) {
      const step = search.next();
      if (step.done) return step.value;
      yield;
    }
    return gaveUp('the search for experiments ran out of steps');
  }
}

/** The experiments are places in the menu. */
export function* identifyingFromMenu(
  question: EffectQuestion,
  targets: readonly Nodes[],
  costs: readonly number[],
): Search<Identifying<number>> {
  const trials = new Trials();
  const found = yield* trials.limited(trials.among(question, targets, costs));
  if (found === undefined) return trials.undecided ? INCOMPLETE : { kind: 'impossible', needed: [] };
  if ('kind' in found) return found;
  return { kind: 'plan', experiments: found.chosen, provenCheapest: found.proven && !trials.undecided };
}

/**
 * Any nodes may be targeted together, at the sum of their costs. One that cannot be targeted costs `Infinity`.
 * The effect must have no conditions, and not be known to be identifiable.
 */
export function identifyingTargets(
  question: EffectQuestion,
  costs: readonly number[],
): Search<Identifying<Nodes>> {
  const { graph, outcomes } = question;
  const isAncestor = ancestorMask(graph, outcomes);
  const ancestral = keeping(graph, (node) => isAncestor[node] === 1);
  const trials = new Trials();
  const isPlain =
    graph.selection.length === 0 &&
    !graph.hasUndirected &&
    isAcyclic(ancestral) &&
    question.experiments.flat().every((node) => graph.status[node] === OBSERVED);
  return trials.limited(
    isPlain
      ? byDistricts({ ...question, graph: ancestral }, costs, trials)
      : byTrial(question, costs, trials),
  );
}

/** The edges between the nodes that are kept. */
const keeping = (graph: MixedGraph, keeps: (node: number) => boolean): MixedGraph =>
  filterEdges(graph, (a, _, b) => keeps(a) && keeps(b));

function groupedBy(labels: Int32Array, nodes: Nodes): number[][] {
  const groups = new Map<number, number[]>();
  for (const node of nodes) if (!groups.get(labels[node])?.push(node)) groups.set(labels[node], [node]);
  return [...groups.values()];
}

/**
 * The effect needs the factor of each district of the outcomes' ancestors once the exposures are gone, and each factor
 * must come from one experiment. Only targets in the same district of the whole graph bear on it.
 */
function* byDistricts(
  question: EffectQuestion,
  costs: readonly number[],
  trials: Trials,
): Search<Identifying<Nodes>> {
  const graph = yield* findProjection(question.graph);
  const exposures = new Set(question.exposures);
  const isNeeded = ancestorMask(
    keeping(graph, (node) => !exposures.has(node)),
    question.outcomes,
  );
  const inner = componentLabels(
    keeping(graph, (node) => isNeeded[node] === 1),
    SPOUSE,
  );
  const experiments: Nodes[] = [];
  let provenCheapest = true;
  for (const nodes of groupedBy(districtLabels(graph), [...inner.keys()])) {
    if (nodes.length === 1) continue;
    const placeOf = new Map(nodes.map((node, place) => [node, place]));
    const local = (some: Nodes): number[] => some.flatMap((node) => placeOf.get(node) ?? []);
    const global = (places: Nodes): number[] => places.map((place) => nodes[place]);
    const builder = new GraphBuilder();
    nodes.forEach((node, place) => {
      for (const relation of [CHILD, SPOUSE] as const)
        for (const other of local([...graph.related(node, relation)])) builder.add(place, relation, other);
    });
    const needed = nodes.filter((node) => isNeeded[node]);
    const found = yield* forFactors(
      builder.build(new Uint8Array(nodes.length)),
      groupedBy(inner, needed).map(local),
      question.experiments.map(local),
      nodes.map((node) => costs[node]),
      trials,
    );
    if (found.kind === 'undecided') return found;
    if (found.kind === 'impossible') return { ...found, needed: global(found.needed) };
    for (const target of found.experiments) experiments.push(global(target));
    provenCheapest &&= found.provenCheapest;
  }
  return { kind: 'plan', experiments, provenCheapest };
}

const totalOf = (choices: readonly Choice[]): number => choices.reduce((sum, { cost }) => sum + cost, 0);

/** An experiment may serve several districts, if it targets none of their nodes. */
function* forFactors(
  graph: MixedGraph,
  districts: readonly Nodes[],
  done: readonly Nodes[],
  costs: readonly number[],
  trials: Trials,
): Search<Identifying<Nodes>> {
  function factorOf(outcomes: Nodes): EffectQuestion {
    const inside = new Set(outcomes);
    const exposures = [...costs.keys()].filter((node) => !inside.has(node));
    return { graph, exposures, outcomes, given: [], experiments: [] };
  }
  function serving(group: readonly Nodes[], prices = costs): Search<Choice | undefined> {
    const factor = factorOf(group.flat());
    return trials.target(factor, factor.exposures, prices);
  }

  const open: Nodes[] = [];
  const alone: Choice[] = [];
  for (const district of districts) {
    if (district.length === graph.size || (yield* trials.identifies(factorOf(district), done))) continue;
    const choice = yield* serving([district]);
    if (choice === undefined) {
      const { chosen } = (yield* serving(
        [district],
        costs.map((cost) => (cost < Infinity ? 0 : 1)),
      ))!;
      return { kind: 'impossible', needed: chosen.filter((node) => costs[node] === Infinity) };
    }
    open.push(district);
    alone.push(choice);
  }

  let proven = alone.every((choice) => choice.proven);
  let best: readonly Choice[] = alone;
  if (open.length > MOST_DISTRICTS) {
    proven = false;
    const together = yield* serving(open);
    if (together && together.cost <= totalOf(alone)) best = [together];
  } else {
    // The cheapest plan for each subset of the districts, written in bits.
    const plans: (readonly Choice[])[] = [[]];
    for (let set = 1; set < 1 << open.length; set++) {
      const group = open.filter((_, place) => set & (1 << place));
      const together = group.length === 1 ? alone[Math.log2(set)] : yield* serving(group);
      proven &&= together?.proven ?? true;
      let plan = together && [together];
      for (let part = (set - 1) & set; part > 0; part = (part - 1) & set) {
        const split = [...plans[set ^ part], ...plans[part]];
        if (plan === undefined || totalOf(split) < totalOf(plan)) plan = split;
      }
      plans.push(plan!);
    }
    best = plans.at(-1)!;
  }
  const targets = new Map(best.map(({ chosen }) => [chosen.join(), chosen]));
  return { kind: 'plan', experiments: [...targets.values()], provenCheapest: proven };
}

/** With selection, feedback or a latent target no criterion is complete, so some likely targets are tried. */
function* byTrial(
  question: EffectQuestion,
  costs: readonly number[],
  trials: Trials,
): Search<Identifying<Nodes>> {
  const { graph, exposures, outcomes } = question;
  const others = [...costs.keys()].filter(
    (node) => graph.status[node] === OBSERVED && costs[node] < Infinity && !outcomes.includes(node),
  );
  const plans: { experiments: Nodes[]; cost: number }[] = [];
  for (const pool of [exposures, others]) {
    const found = yield* trials.target(question, pool, costs);
    if (found) plans.push({ experiments: [found.chosen], cost: found.cost });
  }
  const singles = others.map((node) => [node]);
  const found = yield* trials.among(
    question,
    singles,
    others.map((node) => costs[node]),
  );
  if (found) plans.push({ experiments: found.chosen.map((place) => singles[place]), cost: found.cost });
  const [best] = plans.sort((a, b) => a.cost - b.cost);
  return best ? { kind: 'plan', experiments: best.experiments, provenCheapest: best.cost === 0 } : INCOMPLETE;
}
