import { BoxIndex } from '../route/box-index';
import { distanceToBox, grow, line, type Point, sample } from '../geometry';
import { portSpacesOf, type Link, type Picture } from '../route/links';
import { type PlacedNode, shapeNode } from './node-shape';

/** Shapes the nodes, with each ω node's label on a side that its own edges leave free. */
export function shapeNodes(
  picture: Picture,
  links: readonly Link[],
  centres: readonly Point[],
): PlacedNode[] {
  const { nodes } = picture;
  const portSpaces = portSpacesOf(picture);
  const targets = nodes.map((): Point[] => []);
  for (const { tail, head } of links) targets[tail].push(centres[head]);
  const usual = nodes.map((node, i) => shapeNode(node, centres[i], 'above', portSpaces.get(node.name)));
  if (!nodes.some(({ experiment }) => experiment)) return usual;
  // The placement keeps room above and below an ω node; its flanks may be taken.
  const taken = new BoxIndex();
  usual.forEach(({ data, outline, label }, i) => {
    taken.add(outline);
    if (data.experiment)
      for (const box of [label, shapeNode(data, centres[i], 'below').label]) taken.add(box);
  });
  return usual.map((node, i) => {
    if (!node.data.experiment) return node;
    const onEdges = targets[i].flatMap((target) => sample([line(centres[i], target)], 8));
    for (const side of ['above', 'below', 'left', 'right'] as const) {
      const shaped = shapeNode(node.data, centres[i], side);
      if (onEdges.some((point) => distanceToBox(point, shaped.label) < 9)) continue;
      if ((side === 'left' || side === 'right') && taken.overlaps(grow(shaped.label, 3))) continue;
      taken.add(shaped.label);
      return shaped;
    }
    return node;
  });
}
