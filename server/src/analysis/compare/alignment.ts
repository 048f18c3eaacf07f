import { renumber } from '../../graph/builder';
import { memo, recentMemo } from '../../base/memo';
import { LATENT, OBSERVED } from '../../graph/mixed-graph';
import { NamedGraph } from '../../graph/named-graph';
import type { Pair } from '../../theory/equivalence/mag-difference';

const alignments = recentMemo<NamedGraph>();

/**
 * Two graphs over the same observed names, numbered alike as the theory needs: each observed node has its number
 * in `reference`, and hidden nodes take the other numbers, with isolated latent nodes to make the sizes equal.
 */
export function align(reference: NamedGraph, other: NamedGraph): Pair<NamedGraph> {
  const size = Math.max(reference.graph.size, other.graph.size);
  const aligned = (member: NamedGraph): NamedGraph =>
    isNumberedLike(member, reference, size)
      ? member
      : alignments(member, [reference, size], () => numberLike(member, reference, size));
  return [aligned(reference), aligned(other)];
}

const isNumberedLike = ({ graph, names }: NamedGraph, reference: NamedGraph, size: number): boolean =>
  graph.size === size &&
  reference.names.every((name, node) => reference.graph.status[node] !== OBSERVED || name === names[node]);

function numberLike(member: NamedGraph, reference: NamedGraph, size: number): NamedGraph {
  const position = new Int32Array(member.graph.size);
  const status = new Uint8Array(size).fill(LATENT);
  // No declared name holds a line end, so padding is never taken for a node.
  const names = new Array<string>(size).fill('\n');
  let hiddenPlace = 0;
  member.names.forEach((name, node) => {
    if (member.graph.status[node] === OBSERVED) position[node] = reference.indexOf(name);
    else {
      while (reference.graph.status[hiddenPlace] === OBSERVED) hiddenPlace++;
      position[node] = hiddenPlace++;
    }
    status[position[node]] = member.graph.status[node];
    names[position[node]] = name;
  });
  return new NamedGraph(renumber(member.graph, position, status), names, member.literal);
}

/** A hash of each node's name, so that graphs numbered differently can be hashed alike. */
export const nameHashes = memo(({ names }: NamedGraph): Int32Array => {
  const hashes = new Int32Array(names.length);
  names.forEach((name, node) => {
    let hash = 0x811c9dc5;
    for (let i = 0; i < name.length; i++) hash = Math.imul(hash ^ name.charCodeAt(i), 0x01000193);
    hashes[node] = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  });
  return hashes;
});
