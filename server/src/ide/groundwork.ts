import type { Analysis } from '../analysis/analysis';
import { guarded } from '../base/job';
import { findClassViolation } from '../theory/kinds/graph-class';
import type { Search } from '../base/search';

/** Builds, in steps, the MAGs that the diagnostics would otherwise build in one go. They report any fault themselves. */
export function* groundwork({ model }: Analysis): Search<void> {
  for (const { broken, structure } of model.graphs)
    if (!broken && structure.graph.hasBidirected)
      yield* guarded(findClassViolation(structure.graph, 'mag'), () => undefined);
}
