import type { Layout } from '../place/arrange';
import { BoxIndex } from '../route/box-index';
import { type Blocker, detour } from '../route/detour';
import { boundsOf, type Box, type Curve, distance, grow, overlap, sample } from '../geometry';
import { boxesOf } from './node-shape';

/** A district is a pad under each member, and bridges between them. A hull would take in other nodes too. */
export interface Shade {
  readonly pads: readonly Box[];
  readonly bridges: readonly Curve[];
  /** As `#rrggbb`, to be drawn translucent on light or dark paper. No district nearby has the same. */
  readonly colour?: string;
}

export const BRIDGE_WIDTH = 15;
const PAD = 10;
/** Districts that come this close are neighbours. */
const NEAR = 40;
const COLOURS = ['#0a9cb0', '#e69f00', '#cc4fa0', '#5fae2e', '#5a62e6', '#d9482b', '#8a8a8a', '#a0682c'];

export function shadeDistricts({ nodes, edges }: Layout, districts: readonly (readonly string[])[]): Shade[] {
  if (districts.length === 0) return [];
  const outlines = new Map(nodes.map(({ data, outline }) => [data.name, outline]));
  const obstacles = new BoxIndex(nodes.flatMap(boxesOf));
  const blocker =
    (from: Box, to: Box): Blocker =>
    (curve) =>
      obstacles.inWay(curve, BRIDGE_WIDTH / 2, from, to);

  // Bridges follow the bidirected edges where there are any.
  const spouses = new Map(nodes.map(({ outline }) => [outline, new Map<Box, Curve>()]));
  for (const { data, route } of edges) {
    const [from, to] = [outlines.get(data.from), outlines.get(data.to)] as Box[];
    if (data.kind !== '<->' || blocker(from, to)(route)) continue;
    spouses.get(from)?.set(to, route);
    spouses.get(to)?.set(from, route);
  }
  const edgeBetween = (a: Box, b: Box): Curve | undefined => spouses.get(a)?.get(b);

  const shades = districts
    .map((names) => names.flatMap((name) => outlines.get(name) ?? []))
    .filter((members) => members.length > 0)
    .map((members) => ({
      pads: members.map((member) => grow(member, PAD)),
      bridges: spanningTree(members, (a, b) =>
        edgeBetween(a, b) ? -1 / distance(a, b) : distance(a, b),
      ).map(([a, b]) => edgeBetween(a, b) ?? detour([a, b], BRIDGE_WIDTH / 2 + 6, blocker(a, b))),
    }));
  return coloured(shades);
}

/** Colours are used again only when they run out, and then never by neighbours. */
function coloured(shades: readonly Shade[]): Shade[] {
  const users: { bounds: Box; boxes: Box[] }[][] = COLOURS.map(() => []);
  return shades.map((shade) => {
    const spots = shade.bridges.flatMap((curve) => sample(curve, NEAR / 2, 64));
    const boxes = [...shade.pads, ...spots.map((spot) => ({ ...spot, width: 0, height: 0 }))].map((box) =>
      grow(box, NEAR / 2),
    );
    const bounds = boundsOf(boxes);
    const isFree = (i: number): boolean =>
      !users[i].some(
        (other) => overlap(bounds, other.bounds) && boxes.some((a) => other.boxes.some((b) => overlap(a, b))),
      );
    const chosen =
      [...users.keys()].sort((a, b) => users[a].length - users[b].length).find(isFree) ?? users.push([]) - 1;
    users[chosen].push({ bounds, boxes });
    return { ...shade, colour: COLOURS.at(chosen) ?? furtherColour(chosen) };
  });
}

/** Steps of the golden angle round the colour wheel never meet. */
function furtherColour(index: number): string {
  const channel = (third: number): string =>
    Math.round(140 + 90 * Math.cos(index * 2.39996 + (third * 2 * Math.PI) / 3)).toString(16);
  return `#${[0, 1, 2].map(channel).join('')}`;
}

/** Prim's algorithm. */
function spanningTree(members: readonly Box[], cost: (a: Box, b: Box) => number): [Box, Box][] {
  const tree: [Box, Box][] = [];
  let last = members[0];
  let waiting = members.slice(1).map((box) => ({ box, nearest: last, cost: Infinity }));
  while (waiting.length > 0) {
    for (const entry of waiting) {
      const offer = cost(last, entry.box);
      if (offer < entry.cost) Object.assign(entry, { nearest: last, cost: offer });
    }
    const next = waiting.reduce((best, entry) => (entry.cost < best.cost ? entry : best));
    tree.push([next.nearest, next.box]);
    last = next.box;
    waiting = waiting.filter((entry) => entry !== next);
  }
  return tree;
}
