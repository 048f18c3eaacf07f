import type { ExperimentData, GraphData } from '../protocol/protocol';

/** One view of one graph: what every format is written from. */
export interface ViewData extends GraphData {
  /** Those of the `graph` view. In an I-graph each is a node instead, and other views have none. */
  readonly experiments: readonly ExperimentData[];
  /** What the graph alone does not say, if anything, such as the inducing path behind an added edge. */
  readonly notes?: readonly string[];
}
