/** Edges that join the same two nodes. */
import { edgeKey } from '../../protocol/edges';
import type { EdgeData } from '../../protocol/protocol';
import { type Numbering, numbering } from '../view-data';
import { withAttributes } from './reader';

/** The places of the edges on each pair of nodes that has several, in the order of the edges. */
function parallels({ names, from, to }: Numbering): number[][] {
  const count = names.length;
  // Each node has a linked list of the edges at which it is the lower end.
  const first = new Int32Array(count).fill(-1);
  const next = new Int32Array(from.length);
  for (let place = from.length - 1; place >= 0; place--) {
    const low = Math.min(from[place], to[place]);
    next[place] = first[low];
    first[low] = place;
  }
  const groups = new Map<number, number[]>();
  const leaders = new Int32Array(count).fill(-1);
  for (let low = 0; low < count; low++)
    for (let place = first[low]; place >= 0; place = next[place]) {
      const high = Math.max(from[place], to[place]);
      const leader = leaders[high];
      if (leader < 0 || Math.min(from[leader], to[leader]) !== low) leaders[high] = place;
      else if (!groups.get(leader)?.push(place)) groups.set(leader, [leader, place]);
    }
  return [...groups.values()];
}

/** Each edge once, with the last value of each attribute. `report` gets those that are repeated. */
export function withoutRepeats(
  edges: readonly EdgeData[],
  numbers: Numbering,
  report?: (edge: EdgeData) => void,
): EdgeData[] {
  const kept: (EdgeData | undefined)[] = edges.slice();
  const merged = new Map<number, Map<string, string>>();
  for (const group of parallels(numbers)) {
    const firsts = new Map<string, number>();
    for (const place of group) {
      const key = edgeKey(edges[place]);
      const first = firsts.get(key) ?? place;
      firsts.set(key, first);
      if (first === place) continue;
      report?.(edges[first]);
      kept[place] = undefined;
      const { attributes } = edges[place];
      if (!attributes) continue;
      if (!merged.has(first)) merged.set(first, new Map(Object.entries(edges[first].attributes ?? {})));
      for (const [key, value] of Object.entries(attributes)) merged.get(first)!.set(key, value);
    }
  }
  for (const [place, attributes] of merged) kept[place] = withAttributes(edges[place], attributes);
  return kept.filter((edge) => edge !== undefined);
}

/** For each arrow, the place of the last one that points the other way, if there is one. */
export function opposites(
  edges: readonly EdgeData[],
  numbers = numbering([], edges),
): (number | undefined)[] {
  const found = new Array<number | undefined>(edges.length).fill(undefined);
  for (const group of parallels(numbers)) {
    if (numbers.from[group[0]] === numbers.to[group[0]]) continue;
    const arrows = group.filter((place) => edges[place].kind === '->');
    const last = new Map(arrows.map((place) => [edges[place].from, place]));
    for (const place of arrows) found[place] = last.get(edges[place].to);
  }
  return found;
}
