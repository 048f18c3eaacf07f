import { BoxIndex } from '../route/box-index';
import { edgeLabelText } from '../route/edge-labels';
import { boundsOf, type Box, type Point } from '../geometry';
import { INCH, runGraphviz } from './graphviz';
import type { Link, Union } from '../route/links';
import { NODE_SIDE } from '../draw/node-shape';
import { isUnplacedOmega } from './omega-nodes';
import { areInPixels, LEAST_GAP, NODE_GAP, positionOf, scaleApart, separate, TIGHT_GAP } from './spacing';
import { type Kept, MOST_SQUEEZED, squeeze } from './squeeze';
import { followTiers, tiersOf } from './tiers';

/** Layering takes time by the layers that edges cross. Past these totals it gets fewer passes, then is skipped. */
const CAREFUL_SPAN = 600;
const LAYERED_SPAN = 6000;
const SMALL_GRAPH = 200;
const MAX_LAYER_GAP = 400;

/**
 * Where the author gave positions, there; otherwise causes before their effects, where that is affordable.
 * By node, on whole pixels. Room is left for ω nodes, but their positions are chosen later.
 */
export async function placeNodes(union: Union): Promise<Box[]> {
  const { nodes, sizes, links } = union;
  const labelWidth = links.reduce((widest, { data }) => Math.max(widest, edgeLabelText(data)?.width ?? 0), 0);
  const gap = NODE_GAP + Math.min(labelWidth, 120);
  if (nodes.filter(positionOf).length > 1) return pinned(union, gap);

  const boxes = await unpinned(union, gap);
  // One position has no units, and only says where the whole picture lies.
  const anchor = nodes.findIndex(positionOf);
  const given = anchor >= 0 && { ...sizes[anchor], ...positionOf(nodes[anchor]) };
  if (!given || !areInPixels([given])) return boxes;
  const [dx, dy] = [Math.round(given.x) - boxes[anchor].x, Math.round(given.y) - boxes[anchor].y];
  return boxes.map((box) => ({ ...box, x: box.x + dx, y: box.y + dy }));
}

async function unpinned(union: Union, gap: number): Promise<Box[]> {
  const { nodes, links, direction } = union;
  const order = orient(union);
  const tiers = tiersOf(nodes);
  const inner = links.filter(({ tail }) => !nodes[tail].experiment);
  const isMesh = inner.length >= Math.max(countVariables(union), 1) && !inner.some(isDirected);
  if ((isMesh && tiers.length === 0) || order.span > LAYERED_SPAN)
    return fromOrigin(compact(union, await forceDirected(union, gap), 'nothing'));
  const boxes = await layered(union, gap, order, tiers);
  // Layers that the author asked for stay straight.
  if (tiers.length > 0 || direction === 'right') return fromOrigin(boxes);
  return fromOrigin(compact(union, boxes, 'flow'));
}

const countVariables = ({ nodes }: Union): number => nodes.filter((node) => !node.experiment).length;

function compact(union: Union, boxes: readonly Box[], kept: Kept): readonly Box[] {
  const isSmall = countVariables(union) <= MOST_SQUEEZED && boxes.length <= 2 * MOST_SQUEEZED;
  return isSmall ? squeeze(boxes, union, kept) : boxes;
}

/** A layout from left to right is one from the top down, mirrored in the diagonal. */
const transpose = ({ x, y, width, height }: Box): Box => ({ x: y, y: x, width: height, height: width });

async function layered(
  { nodes, sizes, links, direction }: Union,
  gap: number,
  { downwards, span, layers }: Order,
  tiers: readonly number[][],
): Promise<Box[]> {
  const isSideways = direction === 'right';
  const turn = (box: Box): Box => (isSideways ? transpose(box) : box);
  const labelRoom = gap - NODE_GAP;
  const hurry = span > CAREFUL_SPAN && { nslimit: 0.5, nslimit1: 2, mclimit: 0.1, remincross: false };
  // A bidirected edge may join neighbours in a layer, and long layers need height for edges to fan out.
  const spouses = new Set(links.flatMap(({ data, tail, head }) => (data.kind === '<->' ? [tail, head] : [])));
  const tiered = new Set(tiers.flat());
  const across = (i: number): number =>
    (sizes.length <= 12 || spouses.has(i) || tiered.has(i) ? 52 : 30) + labelRoom / 2;
  const down = Math.max(
    labelRoom || layers <= 3 ? 64 : layers <= 5 || isSideways ? 44 : 32,
    isSideways ? gap : 0,
    Math.min((32 * links.length) / layers / Math.sqrt(sizes.length / layers) - 48, MAX_LAYER_GAP),
  );
  const lane = (sizes.length <= 20 ? 26 : 16) + labelRoom / 2;
  // An ω node's caption may stand between the layers.
  const slots = sizes.map((size, i) =>
    turn(isUnplacedOmega(nodes[i]) && !isSideways ? { ...size, height: NODE_SIDE } : size),
  );
  const centres = await runGraphviz({
    engine: 'dot',
    // Graphviz keeps `nodesep` on each side of every passing edge too, so the nodes bring their own room.
    settings: { splines: 'none', nodesep: lane / INCH, ranksep: down / INCH, ...hurry },
    nodes: slots.map((size, i) => ({ size: { ...size, width: size.width + across(i) - lane } })),
    edges: (tiers.length > 0 ? followTiers(downwards, tiers) : downwards).map(({ tail, head, data }) => ({
      tail,
      head,
      settings: data.kind === '<->' ? { minlen: 0, weight: 1 } : { minlen: 1, weight: 2 },
    })),
    tiers,
  });
  const stretch = Math.min(Math.max(flatness(centres, links), 1), MAX_LAYER_GAP / down);
  return slots.map((size, i) => turn({ ...size, x: centres[i].x, y: centres[i].y * stretch }));
}

/** How far arrows go across for each pixel down. Flat ones graze the nodes of a layer, and each other. */
function flatness(centres: readonly Point[], links: readonly Link[]): number {
  let [across, down] = [0, 0];
  for (const { tail, head } of links.filter(isDirected)) {
    across += Math.abs(centres[tail].x - centres[head].x);
    down += Math.abs(centres[tail].y - centres[head].y);
  }
  return across / (down || 1);
}

/** Positions that are written to the source read best without minus signs. */
function fromOrigin(boxes: readonly Box[]): Box[] {
  const { x, y, width, height } = boundsOf(boxes);
  const moved = boxes.map((box) => ({ ...box, x: box.x - x + width / 2, y: box.y - y + height / 2 }));
  return separate(moved, TIGHT_GAP);
}

function isDirected({ data }: Link): boolean {
  return data.kind === '->' || data.kind === 'o->';
}

interface Order {
  readonly downwards: readonly Link[];
  /** How many layers the edges cross in all. */
  readonly span: number;
  readonly layers: number;
}

/** Turns the edges with no direction to follow a causal order, so that none makes an arrow point up. */
function orient({ nodes, links }: Union): Order {
  const size = nodes.length;
  const children = Array.from({ length: size }, (): number[] => []);
  for (const link of links) if (isDirected(link)) children[link.tail].push(link.head);
  const finished = new Int32Array(size);
  const seen = new Uint8Array(size);
  let clock = 0;
  // ω nodes are searched last, so that experiments do not reorder the variables.
  const roots = [...nodes.keys()].sort(
    (a, b) => Number(!!nodes[a].experiment) - Number(!!nodes[b].experiment) || b - a,
  );
  for (const root of roots) {
    const stack = seen[root] ? [] : [root];
    while (stack.length > 0) {
      const node = stack[stack.length - 1];
      seen[node] = 1;
      const child = children[node].pop();
      if (child === undefined) finished[stack.pop() ?? node] = clock++;
      else if (!seen[child]) stack.push(child);
    }
  }
  const downwards = links.map((link) =>
    finished[link.tail] > finished[link.head] ? link : { ...link, tail: link.head, head: link.tail },
  );
  const depth = new Int32Array(size);
  for (const { tail, head, data } of downwards.toSorted((a, b) => finished[b.tail] - finished[a.tail])) {
    depth[head] = Math.max(depth[head], depth[tail] + (data.kind === '<->' ? 0 : 1));
  }
  const span = downwards.reduce((sum, { tail, head }) => sum + Math.max(1, depth[head] - depth[tail]), 0);
  return { downwards, span, layers: depth.reduce((a, b) => Math.max(a, b), 0) + 1 };
}

async function forceDirected({ sizes, links }: Union, gap: number): Promise<Box[]> {
  const centres = await runGraphviz({
    engine: sizes.length > SMALL_GRAPH ? 'sfdp' : 'neato',
    settings: {
      splines: 'none',
      overlap: true,
      ...(sizes.length <= SMALL_GRAPH && { normalize: true, mode: 'sgd' }),
    },
    nodes: sizes.map((size) => ({ size })),
    edges: links,
  });
  const boxes = sizes.map((size, i) => ({ ...size, ...centres[i] }));
  return separate(scaleApart(boxes, gap), NODE_GAP);
}

async function pinned(union: Union, gap: number): Promise<Box[]> {
  const { nodes, sizes, links } = union;
  const fixed = [...nodes.keys()].filter((i) => positionOf(nodes[i]));
  const boxes = [...sizes];
  const given = fixed.map((i) => ({ ...sizes[i], ...positionOf(nodes[i]) }));
  const taken = new BoxIndex();
  const isExact = areInPixels(given);
  const scaled = isExact ? given : fromOrigin(scaleApart(given, gap));
  separate(scaled, LEAST_GAP, taken).forEach((box, k) => (boxes[fixed[k]] = box));
  const free = [...nodes.keys()].filter((i) => !positionOf(nodes[i]) && !isUnplacedOmega(nodes[i]));
  if (free.length > 0) {
    const centres = await runGraphviz({
      engine: 'neato',
      settings: { splines: 'none', notranslate: true, maxiter: sizes.length > SMALL_GRAPH ? 15 : 200 },
      nodes: sizes.map((size, i) => ({ size, pin: positionOf(nodes[i]) && boxes[i] })),
      edges: links.map((link) => ({ ...link, settings: { len: (gap + 70) / INCH } })),
    });
    const loose = free.map((i) => ({ ...sizes[i], ...centres[i] }));
    separate(loose, NODE_GAP, taken).forEach((box, k) => (boxes[free[k]] = box));
  }
  if (isExact) return boxes;
  // ω nodes have no place yet.
  const placed = [...fixed, ...free];
  const numbers = new Map(placed.map((node, k) => [node, k]));
  const inner = links.flatMap((link) => {
    const [tail, head] = [numbers.get(link.tail), numbers.get(link.head)];
    return tail === undefined || head === undefined ? [] : [{ ...link, tail, head }];
  });
  const roomy = placed.map((i) => boxes[i]);
  fromOrigin(compact({ ...union, links: inner }, roomy, 'arrangement')).forEach(
    (box, k) => (boxes[placed[k]] = box),
  );
  return boxes;
}
