import { memo } from '../../base/memo';
import type { GraphData } from '../../protocol/protocol';

/** Farther nodes would crowd the picture without saying much about its centre. */
const RADIUS = 2;

export const adjacencyOf = memo(({ nodes, edges }: GraphData): ReadonlyMap<string, readonly string[]> => {
  const adjacent = new Map(nodes.map(({ name }): [string, string[]] => [name, []]));
  for (const { from, to } of edges) {
    adjacent.get(from)!.push(to);
    adjacent.get(to)!.push(from);
  }
  return adjacent;
});

/** Up to `most` nodes: the centre, then those `needed`, then the centre's nearest in any of the pictures. */
export function neighbourhood(
  pictures: readonly GraphData[],
  centre: string,
  needed: readonly string[],
  most: number,
): ReadonlySet<string> {
  const near = new Set([centre]);
  let ring = [centre];
  for (let step = 0; step < RADIUS; step++) {
    const next: string[] = [];
    for (const name of ring)
      for (const picture of pictures)
        for (const other of adjacencyOf(picture).get(name) ?? [])
          if (near.size < most && !near.has(other)) {
            near.add(other);
            next.push(other);
          }
    ring = next;
  }
  return new Set([...new Set([centre, ...needed, ...near])].slice(0, most));
}

export const restrict = (picture: GraphData, names: ReadonlySet<string>): GraphData => ({
  ...picture,
  nodes: picture.nodes.filter(({ name }) => names.has(name)),
  edges: picture.edges.filter(({ from, to }) => names.has(from) && names.has(to)),
});
