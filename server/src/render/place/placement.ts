import { BoxIndex } from '../route/box-index';
import { edgeLabelText } from '../route/edge-labels';
import { boundsOf, type Box, type Point } from '../geometry';
import { INCH, runGraphviz } from './graphviz';
import type { Link, Union } from '../route/links';
import { NODE_SIDE } from '../draw/node-shape';
import { isUnplacedOmega } from './omega-nodes';
import { areInPixels, NODE_GAP, positionOf, scaleApart, separate, TIGHT_GAP } from './spacing';

/** Layering takes time by the layers that edges cross. Past these totals it gets fewer passes, then is skipped. */
const CAREFUL_SPAN = 600;
const LAYERED_SPAN = 6000;
const SMALL_GRAPH = 200;
const MAX_LAYER_GAP = 400;

/**
 * Where the author gave positions, there; otherwise causes above their effects, where that is affordable.
 * By node, on whole pixels. Room is left for ω nodes, but their positions are chosen later.
 */
export async function placeNodes(union: Union): Promise<Box[]> {
  const { nodes, sizes, links } = union;
  const labelWidth = links.reduce((widest, { data }) => Math.max(widest, edgeLabelText(data)?.width ?? 0), 0);
  const gap = NODE_GAP + Math.min(labelWidth, 120);
  // Units are arbitrary, so one position alone says nothing.
  if (nodes.filter(positionOf).length > 1) return pinned(union, gap);

  const { downwards, span, layers } = orient(union);
  const inner = links.filter(({ tail }) => !nodes[tail].experiment);
  const variables = nodes.filter((node) => !node.experiment);
  const isMesh = inner.length >= Math.max(variables.length, 1) && !inner.some(isDirected);
  if (isMesh || span > LAYERED_SPAN) return forceDirected(union, gap);

  const hurry = span > CAREFUL_SPAN && { nslimit: 0.5, nslimit1: 2, mclimit: 0.1, remincross: false };
  // A bidirected edge may join neighbours in a layer, and long layers need height for edges to fan out.
  const spouses = new Set(links.flatMap(({ data, tail, head }) => (data.kind === '<->' ? [tail, head] : [])));
  const across = (i: number): number =>
    (sizes.length <= 12 || spouses.has(i) ? 52 : 30) + (gap - NODE_GAP) / 2;
  const down = Math.max(
    labelWidth || layers <= 3 ? 64 : layers <= 5 ? 44 : 32,
    Math.min((32 * links.length) / layers / Math.sqrt(sizes.length / layers) - 48, MAX_LAYER_GAP),
  );
  const lane = (sizes.length <= 20 ? 26 : 16) + (gap - NODE_GAP) / 2;
  // An ω node's caption may stand between the layers.
  const slots = sizes.map((size, i) => (isUnplacedOmega(nodes[i]) ? { ...size, height: NODE_SIDE } : size));
  const centres = await runGraphviz({
    engine: 'dot',
    // Graphviz keeps `nodesep` on each side of every passing edge too, so the nodes bring their own room.
    settings: { splines: 'none', nodesep: lane / INCH, ranksep: down / INCH, ...hurry },
    nodes: slots.map((size, i) => ({ size: { ...size, width: size.width + across(i) - lane } })),
    edges: downwards.map(({ tail, head, data }) => ({
      tail,
      head,
      settings: data.kind === '<->' ? { minlen: 0, weight: 1 } : { minlen: 1, weight: 2 },
    })),
  });
  const stretch = Math.min(Math.max(flatness(centres, links), 1), MAX_LAYER_GAP / down);
  return fromOrigin(slots.map((size, i) => ({ ...size, x: centres[i].x, y: centres[i].y * stretch })));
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

/** Turns the edges with no direction to follow a causal order, so that none makes an arrow point up. */
function orient({ nodes, links }: Union): { downwards: Link[]; span: number; layers: number } {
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
  return fromOrigin(separate(scaleApart(boxes, gap), NODE_GAP));
}

async function pinned({ nodes, sizes, links }: Union, gap: number): Promise<Box[]> {
  const fixed = [...nodes.keys()].filter((i) => positionOf(nodes[i]));
  const boxes = [...sizes];
  const given = fixed.map((i) => ({ ...sizes[i], ...positionOf(nodes[i]) }));
  const taken = new BoxIndex();
  const scaled = areInPixels(given) ? given : fromOrigin(scaleApart(given, gap));
  separate(scaled, TIGHT_GAP, taken).forEach((box, k) => (boxes[fixed[k]] = box));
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
  return boxes;
}
