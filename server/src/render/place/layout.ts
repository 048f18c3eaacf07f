// place/ lays out a picture: placement.ts positions the variables, and arrange.ts then adds ω nodes and edges.
import { DRAWING_LIMITS } from '../../protocol/protocol';
import { arrange, type Layout } from './arrange';
import { type Picture, unite } from '../route/links';
import { placeNodes } from './placement';

export type { Layout };

/** Rejects, with a message for the user, a graph past `DRAWING_LIMITS`. */
export async function layOut(picture: Picture): Promise<Layout> {
  return (await layOutTogether([picture]))[0];
}

/** The layouts have the same bounds, and a node has the same place in all that have it. */
export async function layOutTogether(pictures: readonly Picture[]): Promise<Layout[]> {
  for (const { nodes, edges } of pictures) {
    if (nodes.length <= DRAWING_LIMITS.nodes && edges.length <= DRAWING_LIMITS.edges) continue;
    const size = (n: number, m: number): string =>
      `${n.toLocaleString('en')} nodes and ${m.toLocaleString('en')} edges`;
    throw new RangeError(
      `The graph is too large to draw: it has ${size(nodes.length, edges.length)}, ` +
        `and the limit is ${size(DRAWING_LIMITS.nodes, DRAWING_LIMITS.edges)}.`,
    );
  }
  const union = unite(pictures);
  return arrange(pictures, union, await placeNodes(union));
}
