import { memo } from '../../base/memo';
import { CHILD, LATENT } from '../../graph/mixed-graph';
import { NodeSet } from '../../graph/node-set';
import type { IGraph } from '../intervention/i-graph';
import type { Factor } from './factors';

const reached = new NodeSet();

/** For each node, the targets that hold it or reach it through latent nodes alone. */
const targetsAt = memo(({ base, targets, graph }: IGraph): ReadonlyMap<number, readonly number[]> => {
  const found = new Map<number, number[]>();
  targets.forEach((_, place) => {
    reached.reset(base.size).addAll(graph.related(base.size + place, CHILD));
    for (let next = 0; next < reached.size; next++) {
      const node = reached.members[next];
      if (base.status[node] === LATENT) reached.addAll(base.related(node, CHILD));
      else if (!found.get(node)?.push(place)) found.set(node, [place]);
    }
  });
  return found;
});

/**
 * The places of the targets that can change the factor, by Definition 7: those that hit its district. Missing the
 * head, as Definition 6 has it, is not enough.
 */
export function changedBy(igraph: IGraph, { district }: Factor): number[] {
  const hits = targetsAt(igraph);
  reached.reset(igraph.targets.length);
  for (const node of district) if (hits.has(node)) reached.addAll(hits.get(node)!);
  return reached.toArray();
}
