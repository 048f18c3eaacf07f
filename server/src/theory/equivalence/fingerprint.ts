import { headAtFar, type MixedGraph, RELATIONS } from '../../graph/mixed-graph';
import { isRibbonless } from '../kinds/ribbon';
import { densestPart } from '../projection/large-latents';
import { findMag } from '../projection/mag';
import type { Search } from '../../base/search';
import { UnshieldedPartners } from './unshielded';

/**
 * A hash of the MAG's adjacencies and of the arrowheads in its v-structures. Equivalent graphs share it, so graphs
 * with different ones need not be compared. A graph with a ribbon has none, and nor has one whose MAG may be dense.
 * `labels` stand for the nodes, so the graphs need not be numbered alike.
 */
export function* fingerprint(graph: MixedGraph, labels: Int32Array): Search<number | undefined> {
  return isRibbonless(graph) && densestPart(graph) === 0
    ? hashOfMag(yield* findMag(graph), labels)
    : undefined;
}

function hashOfMag(mag: MixedGraph, labels: Int32Array): number {
  let sum = 0;
  for (let node = 0; node < mag.size; node++) {
    const partners = new UnshieldedPartners(mag, node);
    for (const relation of RELATIONS) {
      for (let i = mag.start(node, relation); i < mag.end(node, relation); i++) {
        const inVStructure = headAtFar(relation) && partners.at(mag.targets[i]) >= 0;
        sum = (sum + mix(mix(mix(labels[node]) + Number(inVStructure)) + labels[mag.targets[i]])) | 0;
      }
    }
  }
  return sum;
}

function mix(value: number): number {
  value = Math.imul(value ^ (value >>> 16) ^ 0x9e3779b9, 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}
