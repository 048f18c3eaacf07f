/**
 * Adds ω nodes, routes and labels to the variables' positions. It needs no Graphviz, so the same positions give the
 * same picture whether they come from a layout or from `pos`.
 */
import { memo } from '../../base/memo';
import { BoxIndex } from '../route/box-index';
import { shapeNodes } from '../draw/captions';
import { labelEdges } from '../route/edge-labels';
import { cachedEdgeKey, type RoutedEdge, shapeEdge } from '../route/edge-shape';
import { boundsOf, type Box, type Curve, distance, grow, overlap, type Point, sample } from '../geometry';
import { type Link, linksOf, type Picture, type Union, unite } from '../route/links';
import { boxesOf, type PlacedNode } from '../draw/node-shape';
import { CLEARANCE, routeEdges } from '../route/routing';
import { isUnplacedOmega, placeOmegaNodes } from './omega-nodes';
import { separate, TIGHT_GAP } from './spacing';

/** All of a picture's geometry as plain data. Nodes and edges keep the order of the picture. */
export interface Layout {
  readonly bounds: Box;
  readonly nodes: readonly PlacedNode[];
  readonly edges: readonly RoutedEdge[];
  readonly direction?: Picture['direction'];
}

const MARGIN = 12;

/** `places` are by node of the union. Edges keep their routes in `before` unless a node that moved concerns them. */
export function arrange(
  pictures: readonly Picture[],
  union: Union,
  places: readonly Box[],
  before: readonly Layout[] = [],
): Layout[] {
  const placed = placeOmegaNodes(union, places);
  const centres = new Map(union.nodes.map(({ name }, i) => [name, placed[i]]));
  const centreOf = ({ name }: { name: string }): Point => centres.get(name) as Point;
  const layouts = pictures.map((picture, i) => connect(picture, picture.nodes.map(centreOf), before.at(i)));
  const bounds = grow(boundsOf(layouts.map((layout) => layout.bounds)), MARGIN);
  return layouts.map((layout) => ({ ...layout, bounds, direction: union.direction }));
}

/** A pair in one picture, with each node and edge once. The first layout's edges keep their indices. */
export function superimpose([first, second]: readonly Layout[], before?: Layout): Layout {
  const names = new Set(first.nodes.map(({ data }) => data.name));
  const keys = new Set(first.edges.map(({ data }) => cachedEdgeKey(data)));
  const nodes = [...first.nodes, ...second.nodes.filter(({ data }) => !names.has(data.name))];
  const edges = [...first.edges, ...second.edges.filter(({ data }) => !keys.has(cachedEdgeKey(data)))];
  const centres = nodes.map(({ outline }) => outline);
  const layout = connect(pictureOf({ ...first, nodes, edges }), centres, before);
  return { ...layout, bounds: grow(layout.bounds, MARGIN) };
}

function pictureOf({ nodes, edges, direction }: Layout): Picture {
  return { nodes: nodes.map(({ data }) => data), edges: edges.map(({ data }) => data), direction };
}

/** Puts a variable as near to `to` as the others allow. ω nodes follow their targets. */
export function moveNode(layouts: readonly Layout[], name: string, to: Point): Layout[] {
  const pictures = layouts.map(pictureOf);
  const union = unite(pictures);
  const outlines = new Map(
    layouts.flatMap(({ nodes }) => nodes.map((node) => [node.data.name, node.outline])),
  );
  const at = (i: number, { x, y }: Point): Box => ({ ...union.sizes[i], x, y });
  const places = union.nodes.map((node, i) => at(i, outlines.get(node.name) as Point));
  const moved = union.nodes.findIndex((node) => node.name === name);
  const others = new BoxIndex(places.filter((_, i) => i !== moved && !isUnplacedOmega(union.nodes[i])));
  if (moved >= 0) [places[moved]] = separate([at(moved, to)], TIGHT_GAP, others);
  return arrange(pictures, union, places, layouts);
}

/** Where each variable is. With all of them written as `pos`, the graphs get the same places again. */
export function positionsOf(layouts: readonly Layout[]): (Point & { name: string })[] {
  // Each of a pair may have hidden nodes of its own.
  const variables = layouts.flatMap(({ nodes }) => nodes.filter(({ data }) => !data.experiment));
  const places = new Map(variables.map(({ data, outline }) => [data.name, outline]));
  return [...places].map(([name, { x, y }]) => ({ name, x, y }));
}

/** Cached by curve: curves are immutable, and a step of a drag keeps most of them. */
const reachOf = memo((curve: Curve): Box => boundsOf(sample(curve, 24, 64)));

function connect(picture: Picture, centres: readonly Point[], before?: Layout): Layout {
  const links = linksOf(picture);
  const nodes = shapeNodes(picture, links, centres).map((node, i) =>
    before && isInPlace(node, before.nodes[i]) ? before.nodes[i] : node,
  );
  const boxes = nodes.flatMap(boxesOf);
  const obstacles = new BoxIndex(boxes);

  const settled = before ? undisturbed(before, nodes, links) : [];
  const trips = links.map(({ data, tail, head }, i) => ({
    settled: settled.at(i)?.route,
    from: nodes[tail].outline,
    to: nodes[head].outline,
    pair: Math.min(tail, head) * nodes.length + Math.max(tail, head),
    kind: data.kind,
  }));
  const shaped = routeEdges(trips, obstacles, boundsOf(boxes)).map((route, i) => {
    const known = settled.at(i);
    return known?.route === route ? known : shapeEdge(links[i].data, route, trips[i].from, trips[i].to);
  });
  const edges = labelEdges(shaped, obstacles);

  const reach = edges.flatMap(({ curve, label }) => [reachOf(curve), ...(label ? [label] : [])]);
  return { bounds: boundsOf([...boxes, ...reach]), nodes, edges };
}

function isInPlace(a: PlacedNode, b: PlacedNode): boolean {
  return distance(a.outline, b.outline) + distance(a.label, b.label) === 0;
}

/** By edge: its earlier shape, if neither end has moved and nothing has moved into its way. */
function undisturbed(
  before: Layout,
  nodes: readonly PlacedNode[],
  links: readonly Link[],
): (RoutedEdge | undefined)[] {
  const moved = nodes.map((node, i) => node !== before.nodes[i]);
  const boxes = nodes.filter((_, i) => moved[i]).flatMap(boxesOf);
  const intruders = new BoxIndex(boxes);
  const zone = grow(boundsOf(boxes), 2 * CLEARANCE);
  return links.map(({ tail, head }, i) => {
    if (moved[tail] || moved[head]) return undefined;
    const edge = before.edges[i];
    const isInWay =
      overlap(zone, reachOf(edge.route)) &&
      intruders.inWay(edge.route, CLEARANCE, nodes[tail].outline, nodes[head].outline);
    return isInWay ? undefined : edge;
  });
}
