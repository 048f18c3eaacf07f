import { CHILD, NEIGHBOUR } from '../../graph/mixed-graph';
import { labelOf, targetKey, targetOf } from '../../model/experiments/experiments';
import type { Experiment, Family } from '../../model/model';
import { groupByTarget, omegasByTarget, symmetricDifference } from '../../model/experiments/omega';
import { intervene } from '../../theory/intervention/i-graph';
import { type Conditional, hasRibbonUnder, mechanisms } from '../../theory/predictions/invariances';
import { someSeparator } from '../../theory/predictions/ribbons';
import { magOf } from '../../theory/projection/mag';
import { assumptionNotes, assumptions } from '../assumptions';
import { underClause } from '../regime';
import { type NamedIGraph, iGraphOf } from '../named-i-graph';
import { oneGraph } from '../classes/member';
import { defineList, type Entries, type Entry } from './list';
import { type Prediction, prediction, RIBBON } from './independencies';

const NO_EXPERIMENT = 'There is no experiment, so there is no other regime to compare with.';

const ABOUT = {
  summary: 'a short list of testable invariances',
  standIn: oneGraph,
  usesExperiments: true,
} as const;

export const invariancesList = defineList(ABOUT, ({ graph, family }) => ({
  kind: 'entries',
  entries: new Invariances(iGraphOf(graph.structure, family), family).entries(),
  notes: family.experiments.length > 0 ? assumptionNotes(assumptions([graph], family)) : [NO_EXPERIMENT],
}));

/** The experiments with one target: no claim tells them apart. */
interface Regime {
  readonly experiment: Experiment;
  readonly target: readonly string[];
  /** Its place among the ω nodes. */
  readonly omega: number;
  /** Under `controlled`, the places of its differences from other regimes, as far as they have been needed. */
  readonly differences: Map<Regime, number>;
}

class Invariances {
  private readonly regimes: readonly Regime[];

  constructor(
    private readonly named: NamedIGraph,
    private readonly family: Family,
  ) {
    this.regimes = Array.from(groupByTarget(family.experiments).values(), ([experiment]) => {
      const target = targetOf(experiment);
      return { experiment, target, omega: this.omegaOf(target), differences: new Map() };
    });
  }

  *entries(): Entries<Prediction> {
    if (this.regimes.length === 0) return;
    for (const mechanism of mechanisms(this.named.igraph)) {
      yield;
      if (mechanism === undefined) continue;
      const distinct = yield* this.compare(mechanism, this.regimes);
      for (const part of mechanism.parts) yield* this.compare(part, distinct);
    }
    return yield* this.atRibbons();
  }

  /** Says which regimes agree on the conditional, and returns one for each form that it takes besides the observed. */
  private *compare(
    conditional: Conditional,
    regimes: readonly Regime[],
  ): Generator<Entry<Prediction>, Regime[], void> {
    const changing = new Set(conditional.changedBy);
    const keeping = regimes.filter(({ omega }) => !changing.has(omega));
    if (keeping.length > 0) yield this.claim(conditional, keeping);
    const changed = regimes.filter(({ omega }) => changing.has(omega));
    if (this.family.mode !== 'controlled') return changed;
    const distinct: Regime[] = [];
    for (const regime of changed) {
      const alike = distinct.find((other) => !changing.has(this.difference(other, regime)));
      if (alike === undefined) distinct.push(regime);
      else {
        const between = ` between ${labelOf(alike.experiment)}, ${labelOf(regime.experiment)}`;
        yield this.claim(conditional, [alike, regime], between);
      }
    }
    return distinct;
  }

  /** Adds a statement for each node that a ribbon makes look changed, and is not under some other conditions. */
  private *atRibbons(): Entries<Prediction> {
    const { base, graph, targets } = this.named.igraph;
    const hasRibbon = hasRibbonUnder(base);
    for (const regime of this.regimes.filter(({ omega }) => hasRibbon(targets[omega]))) {
      const alone = intervene(base, [targets[regime.omega]]).graph;
      for (const node of magOf(graph).related(base.size + regime.omega, CHILD, NEIGHBOUR)) {
        const given = node < base.size ? yield* someSeparator(alone, node, base.size) : undefined;
        if (given) yield this.claim({ nodes: [node], given }, [regime]);
      }
    }
    return targets.some(hasRibbon) ? RIBBON : undefined;
  }

  private claim(
    { nodes, given }: Omit<Conditional, 'changedBy'>,
    regimes: readonly Regime[],
    between = '',
  ): Entry<Prediction> {
    const { named, family } = this;
    const condition = given.length > 0 ? ` | ${named.texts(given).join(', ')}` : '';
    const under = underClause({ ...family, experiments: regimes.map(({ experiment }) => experiment) });
    return prediction({
      claim: `invariant ${named.texts(nodes).join(', ')}${condition}${between}${under}`,
      a: Array.from(nodes, (node) => named.name(node)),
      b: regimes.map(({ experiment }) => experiment.alias?.name ?? labelOf(experiment)),
      given: Array.from(given, (node) => named.name(node)),
    });
  }

  private difference(first: Regime, second: Regime): number {
    if (!first.differences.has(second))
      first.differences.set(second, this.omegaOf(symmetricDifference(first.target, second.target)));
    return first.differences.get(second)!;
  }

  private omegaOf(target: readonly string[]): number {
    return omegasByTarget(this.family).get(targetKey(target))![0];
  }
}
