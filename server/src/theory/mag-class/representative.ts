import { CHILD, type MixedGraph, OBSERVED, type Path, SPOUSE } from '../../graph/mixed-graph';
import { PartialGraph, TAIL } from '../../graph/partial-graph';
import type { IGraph } from '../intervention/i-graph';
import { firstRibbon } from '../kinds/ribbon';
import { findMag } from '../projection/mag';
import type { Search } from '../../base/search';
import { orientSimplicial } from './simplicial';

export type Representative =
  /** Numbered like the I-graph, ω nodes included. */
  | { readonly kind: 'mag'; readonly mag: MixedGraph }
  | { readonly kind: 'ribbon'; readonly path: Path }
  | { readonly kind: 'latent-target'; readonly omega: number; readonly node: number }
  /** Nothing separates an ω node from a node outside its target, which is so in the I-graph of no MAG. */
  | { readonly kind: 'inseparable'; readonly omega: number; readonly node: number }
  /** The `--` edges among these nodes cannot all become arrows. */
  | { readonly kind: 'undirected'; readonly nodes: readonly number[] };

/** A MAG equivalent to the graph or, under targets, the I-graph of a directed MAG that is I-equivalent to it. */
export function* representativeOf({ base, targets, graph }: IGraph): Search<Representative> {
  const path = firstRibbon(graph);
  if (path !== undefined) return { kind: 'ribbon', path };
  const mag = yield* findMag(graph);
  for (let omega = base.size; omega < graph.size; omega++) {
    const latent = targets[omega - base.size].find((node) => base.status[node] !== OBSERVED);
    if (latent !== undefined) return { kind: 'latent-target', omega, node: latent };
    const target = new Set(targets[omega - base.size]);
    const node = mag.related(omega, CHILD, SPOUSE).find((other) => !target.has(other));
    if (node !== undefined) return { kind: 'inseparable', omega, node };
  }
  if (targets.length === 0 || !mag.hasUndirected) return { kind: 'mag', mag };
  const directed = PartialGraph.of(mag);
  const left = orientSimplicial(directed, TAIL, base.size);
  if (left.length === 0) return { kind: 'mag', mag: directed.toMixed() };
  return { kind: 'undirected', nodes: [...new Set(left.map((end) => directed.nodeAt(end)))] };
}
