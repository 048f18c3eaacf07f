import type { NodeData } from '../../protocol/protocol';
import type { Link } from '../route/links';

/** The nodes of each tier, by number, with the lowest tier first. */
export function tiersOf(nodes: readonly NodeData[]): number[][] {
  const tiers = new Map<number, number[]>();
  nodes.forEach(({ attributes }, i) => {
    const tier = Number(attributes?.tier?.trim() || NaN);
    if (Number.isFinite(tier)) tiers.set(tier, [...(tiers.get(tier) ?? []), i]);
  });
  return [...tiers].sort(([a], [b]) => a - b).map(([, members]) => members);
}

/** Turns round each link that would contradict the tiers, since Graphviz might break a cycle at a tier instead. */
export function followTiers(links: readonly Link[], tiers: readonly (readonly number[])[]): Link[] {
  const leaders = new Map(tiers.flatMap((members) => members.map((node) => [node, members[0]])));
  const later = new Map(tiers.slice(1).map((members, i) => [tiers[i][0], [members[0]]]));
  const reaches = (from: number, to: number): boolean => {
    const seen = new Set([from]);
    for (const node of seen) for (const next of later.get(node) ?? []) seen.add(next);
    return seen.has(to);
  };
  return links.map((link) => {
    const [tail, head] = [link.tail, link.head].map((node) => leaders.get(node) ?? node);
    if (tail === head) return link;
    const isBackwards = reaches(head, tail);
    const [from, to] = isBackwards ? [head, tail] : [tail, head];
    later.set(from, [...(later.get(from) ?? []), to]);
    return isBackwards ? { ...link, tail: link.head, head: link.tail } : link;
  });
}
