import { memo } from '../../base/memo';
import type { MixedGraph } from '../../graph/mixed-graph';
import type { PartialGraph } from '../../graph/partial-graph';
import { type Criterion, criterionOf } from './criterion';
import { declaredOf } from '../reading/causal-graph';

/** An effect in an acyclic or acyclified graph. The three sets are disjoint, and hold no selection node. */
export interface PathQuery {
  readonly graph: MixedGraph;
  /** The marks of the class that the effect is about, of which the graph is one member. None stands for selection. */
  readonly marks?: PartialGraph;
  readonly exposures: readonly number[];
  readonly outcomes: readonly number[];
  /** Conditioned on, as the selection nodes are. */
  readonly adjusted: readonly number[];
}

const withoutCircles = memo((marks: PartialGraph): MixedGraph => marks.toMixed());

/** The edges that every member has. */
export const sharedEdges = ({ graph, marks }: PathQuery): MixedGraph =>
  marks ? withoutCircles(marks) : declaredOf(graph);

/** The adjustment criterion for the total effect in `graph` alone, whatever its class. */
export const totalCriterion = ({ graph, exposures, outcomes }: PathQuery): Criterion =>
  criterionOf(graph, { kind: 'total', exposures, outcomes });
