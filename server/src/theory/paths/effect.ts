import { memo } from '../../base/memo';
import type { MixedGraph } from '../../graph/mixed-graph';
import type { PartialGraph } from '../../graph/partial-graph';
import { type Criterion, criterionOf } from '../adjustment/criterion';
import { declaredOf } from '../reading/causal-graph';

/** The effect of some nodes on others, in an acyclic graph, or in a `graph` as it is read. The three sets are disjoint, and hold no selection node. */
export interface Effect {
  readonly graph: MixedGraph;
  /** Those of the class that the effect is about, of which the graph is one member. None stands for selection. */
  readonly marks?: PartialGraph;
  readonly exposures: readonly number[];
  readonly outcomes: readonly number[];
  /** Conditioned on, as the selection nodes are. */
  readonly adjusted: readonly number[];
}

const withoutCircles = memo((marks: PartialGraph): MixedGraph => marks.toMixed());

/** The edges that every member has. */
export const sharedEdges = ({ graph, marks }: Effect): MixedGraph =>
  marks ? withoutCircles(marks) : declaredOf(graph);

/** For the total effect in the one graph. Its carriers are the nodes that a causal path visits after its exposure. */
export const totalCriterion = ({ graph, exposures, outcomes }: Effect): Criterion =>
  criterionOf(graph, { kind: 'total', exposures, outcomes });
