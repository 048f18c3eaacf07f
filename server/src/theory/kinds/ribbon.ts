import { memo } from '../../base/memo';
import {
  CHILD,
  type MixedGraph,
  PARENT,
  type Path,
  relationWithMarks,
  SPOUSE,
} from '../../graph/mixed-graph';
import { topologicalOrder } from '../../graph/order';
import { ancestors, undirectedEnds } from '../../graph/reachability';

/** The nodes that are, or have a descendant that is, an end of `--` or on a directed cycle. */
export const ribbonAnchors = memo((graph: MixedGraph): readonly number[] => {
  const { nodes, cyclic } = topologicalOrder(graph);
  if (cyclic === 0 && !graph.hasUndirected) return [];
  return ancestors(graph, [...undirectedEnds(graph), ...nodes.subarray(0, cyclic)]);
});

/** The ribbons of §2.2: colliders at an anchor, whose ends no edge joins with the same marks. */
export function* ribbons(graph: MixedGraph, middles = ribbonAnchors(graph)): Generator<Path> {
  for (const middle of middles) {
    const firstSpouse = graph.start(middle, SPOUSE);
    for (let i = graph.start(middle, PARENT); i < graph.end(middle, SPOUSE); i++) {
      for (let k = i + 1; k < graph.end(middle, SPOUSE); k++) {
        const [first, last] = [graph.targets[i], graph.targets[k]];
        if (first === last || graph.has(first, relationWithMarks(i >= firstSpouse, k >= firstSpouse), last))
          continue;
        yield {
          nodes: [first, middle, last],
          steps: [i >= firstSpouse ? SPOUSE : CHILD, k >= firstSpouse ? SPOUSE : PARENT],
        };
      }
    }
  }
}

export const firstRibbon = memo((graph: MixedGraph): Path | undefined => {
  const [ribbon] = ribbons(graph);
  return ribbon;
});

export const isRibbonless = (graph: MixedGraph): boolean => firstRibbon(graph) === undefined;
