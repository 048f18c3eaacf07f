// The adjustment identification distances of Henckel, Würtzen and Weichwald (2024).
import { memo } from '../../base/memo';
import { type None, none } from '../../base/none';
import { EDGES_BETWEEN_PAUSES, gaveUp, type Search, type Undecided } from '../../base/search';
import { CHILD, type MixedGraph, NEIGHBOUR, PARENT, type Relation, sameItems } from '../../graph/mixed-graph';
import { NodeSet } from '../../graph/node-set';
import { extend } from '../dag-class/extension';
import { InvalidOutcomes } from './invalid-outcomes';

export type Strategy = 'parent' | 'ancestor' | 'optimal';
export type AdjustmentDistance = { readonly kind: 'distance'; readonly mistakes: number } | None | Undecided;

/** The most nodes and edges that one distance may visit. */
const MAX_STEPS = 1_000_000_000;

/**
 * A DAG of the graph's class, or why the distances do not apply. If the ends of each `--` have the same parents, as in
 * every CPDAG and I-essential graph, each chain component is oriented on its own, from any of its nodes, and so
 * reachability finds the possible descendants.
 */
const memberOf = memo((graph: MixedGraph): MixedGraph | string => {
  if (graph.hasHidden) return 'has latent or selection nodes';
  if (graph.hasBidirected) return 'has a `<->` edge';
  const extension = extend(graph);
  if (extension.kind === 'none')
    return extension.fault.kind === 'directed-cycle' ? 'has a directed cycle' : 'stands for no DAG';
  let alike = true;
  graph.forEachEdge((a, relation, b) => {
    if (relation === NEIGHBOUR) alike &&= sameItems(graph.related(a, PARENT), graph.related(b, PARENT));
  });
  return alike ? extension.dag : 'has a `--` edge whose ends have different parents, as no CPDAG has';
});

/** What a graph says about the effects of one treatment at a time. */
class Effects {
  steps = 0;
  /** The treatment and its possible descendants. */
  readonly possible = new NodeSet();
  /** The outcomes of possibly causal paths that start with `--`. The graph is not amenable for them. */
  readonly unidentified = new NodeSet();
  readonly adjusted = new NodeSet();
  private readonly mediators = new NodeSet();

  constructor(private readonly graph: MixedGraph) {}

  of(treatment: number): void {
    const { graph, possible, unidentified } = this;
    possible.reset(graph.size).add(treatment);
    this.close(possible, 0, CHILD, NEIGHBOUR);
    unidentified.reset(graph.size).add(treatment);
    unidentified.addAll(graph.related(treatment, NEIGHBOUR));
    this.close(unidentified, 1, CHILD, NEIGHBOUR);
  }

  /** The treatment's parents or ancestors. The set also holds the treatment, to which no walk returns. */
  adjustAbove(treatment: number, strategy: Strategy): void {
    const { graph, adjusted } = this;
    adjusted.reset(graph.size).add(treatment);
    adjusted.addAll(graph.related(treatment, PARENT));
    if (strategy === 'ancestor') this.close(adjusted, 1, PARENT, PARENT);
  }

  /** The other parents of the nodes on causal paths. For an identified effect, every DAG of the class has the same. */
  adjustOptimally(treatment: number, outcome: number): void {
    const { graph, adjusted, mediators, possible } = this;
    adjusted.reset(graph.size);
    mediators.reset(graph.size).add(treatment);
    mediators.add(outcome);
    for (let next = 1; next < mediators.size; next++) {
      const node = mediators.members[next];
      for (let i = graph.start(node, NEIGHBOUR), end = graph.end(node, PARENT); i < end; i++)
        (possible.has(graph.targets[i]) ? mediators : adjusted).add(graph.targets[i]);
      this.steps += 1 + graph.degree(node, NEIGHBOUR, PARENT);
    }
  }

  /** Unlike `NodeSet.close`, it counts its steps, and goes on only from the members at `from` and after. */
  private close(set: NodeSet, from: number, first: Relation, last: Relation): void {
    const { graph } = this;
    const { targets } = graph;
    for (let next = from; next < set.size; next++) {
      const start = graph.start(set.members[next], first);
      const end = graph.end(set.members[next], last);
      for (let i = start; i < end; i++) set.add(targets[i]);
      this.steps += 1 + end - start;
    }
  }
}

/**
 * The ordered pairs whose effect the guess gets wrong, if one adjusts by the strategy. Both graphs are on the same numbered
 * nodes, and `--` means "not oriented". An identified effect has the same valid sets in every DAG of the truth's class,
 * so one of those DAGs judges them.
 */
export function* adjustmentDistance(
  truth: MixedGraph,
  guess: MixedGraph,
  strategy: Strategy,
): Search<AdjustmentDistance> {
  const [dag, guessedDag] = [memberOf(truth), memberOf(guess)];
  if (typeof dag === 'string') return none(`the truth ${dag}`);
  if (typeof guessedDag === 'string') return none(`the guess ${guessedDag}`);
  if (truth.equals(guess)) return { kind: 'distance', mistakes: 0 };
  const [real, guessed, invalid] = [new Effects(truth), new Effects(guess), new InvalidOutcomes(dag)];
  const wrong = new NodeSet();
  const steps = (): number => real.steps + guessed.steps + invalid.steps;
  const tooLong = gaveUp('the graphs are too large, as it takes over a billion steps');
  // Parent adjustment estimates an effect on every node but a parent. The others do so only on possible descendants.
  const claimsNoEffect = (outcome: number): boolean =>
    strategy === 'parent' ? guessed.adjusted.has(outcome) : !guessed.possible.has(outcome);
  const adjustsFor = (outcome: number): boolean =>
    !claimsNoEffect(outcome) && !guessed.unidentified.has(outcome);
  const addIfAdjusted = (outcome: number): unknown => adjustsFor(outcome) && wrong.add(outcome);
  const addWrongClaims = (): void => {
    for (let i = 1; i < real.possible.size; i++) {
      const outcome = real.possible.members[i];
      if (claimsNoEffect(outcome) || (real.unidentified.has(outcome) && adjustsFor(outcome)))
        wrong.add(outcome);
    }
    for (let i = 1; i < guessed.unidentified.size; i++) {
      const outcome = guessed.unidentified.members[i];
      if (!real.unidentified.has(outcome)) wrong.add(outcome);
    }
  };
  let [mistakes, pauseAt] = [0, EDGES_BETWEEN_PAUSES];
  for (let treatment = 0; treatment < truth.size; treatment++) {
    wrong.reset(truth.size);
    real.of(treatment);
    guessed.of(treatment);
    if (strategy !== 'optimal') {
      guessed.adjustAbove(treatment, strategy);
      if (strategy === 'parent' || guessed.possible.size > 1)
        invalid.find(treatment, guessed.adjusted).forEach(addIfAdjusted);
    }
    addWrongClaims();
    // The optimal set depends on the outcome, so each pair takes a pass of its own.
    const outcomes = strategy === 'optimal' ? guessed.possible.size : 1;
    for (let i = 0; i < outcomes; i++) {
      const outcome = guessed.possible.members[i];
      if (i > 0 && adjustsFor(outcome) && !wrong.has(outcome)) {
        guessed.adjustOptimally(treatment, outcome);
        if (invalid.find(treatment, guessed.adjusted, outcome).has(outcome)) wrong.add(outcome);
      }
      if (steps() < pauseAt) continue;
      if (steps() > MAX_STEPS) return tooLong;
      pauseAt = steps() + EDGES_BETWEEN_PAUSES;
      yield;
    }
    mistakes += wrong.size;
  }
  return { kind: 'distance', mistakes };
}
