import { type MixedGraph, NEIGHBOUR, PARENT, SPOUSE } from '../../graph/mixed-graph';
import { causalOrder } from '../factorization/causal-order';
import { changedBy } from '../factorization/changes';
import { factorize } from '../factorization/factors';
import type { IGraph, Target } from '../intervention/i-graph';
import { isRibbonless, ribbonAnchors } from '../kinds/ribbon';
import { findMag } from '../projection/mag';
import { pausing } from '../../base/search';

/** f(nodes | given), and the places of the targets that can change it. */
export interface Conditional {
  readonly nodes: readonly number[];
  readonly given: readonly number[];
  readonly changedBy: readonly number[];
}

/** A conditional, and those of single nodes that are invariant whenever it is, and may be when it is not. */
interface Mechanism extends Conditional {
  readonly parts: readonly Conditional[];
}

/**
 * The conditionals whose invariances give all the others: each node given its parents and neighbours in the MAG.
 * A target that is adjacent to the node in the MAG of the I-graph changes it under every conditioning set. In an
 * ADMG they are gathered by head, since a joint density can change while its margins do not. `undefined` is a pause.
 */
export function* mechanisms(igraph: IGraph): Generator<Mechanism | undefined, void, void> {
  const { base } = igraph;
  const mag = yield* pausing(findMag(igraph.graph));
  const conditionalOf = (node: number): Conditional => {
    const causes = Array.from(mag.related(node, NEIGHBOUR, PARENT));
    return {
      nodes: [node],
      given: causes.filter((cause) => cause < base.size),
      changedBy: causes.filter((cause) => cause >= base.size).map((omega) => omega - base.size),
    };
  };
  const found = yield* pausing(factorize(base));
  if (found.kind === 'refused') {
    for (const node of causalOrder(mag)) if (node < base.size) yield { ...conditionalOf(node), parts: [] };
    return;
  }
  for (const factor of found.factors) {
    const { head, tail } = factor;
    const parts = head.length > 1 ? head.map(conditionalOf) : [];
    yield { nodes: head, given: tail, changedBy: changedBy(igraph, factor), parts };
  }
}

/** Whether the I-graph of a target alone has a ribbon, so that `mechanisms` may miss some of its invariances. */
export function hasRibbonUnder(base: MixedGraph): (target: Target) => boolean {
  const colliders = new Set(ribbonAnchors(base).filter((node) => base.degree(node, PARENT, SPOUSE) > 0));
  return (target) => !isRibbonless(base) || target.some((node) => colliders.has(node));
}
