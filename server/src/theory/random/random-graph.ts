// Random causal graphs. Only whole numbers are drawn, so a seed gives the same graph on every machine.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

/** How many there are of each. `nodes` counts the observed ones, and `edges` the directed edges among them. */
export interface Sizes {
  readonly nodes: number;
  readonly edges: number;
  readonly bidirected: number;
  readonly latents: number;
  readonly selection: number;
  readonly experiments: number;
  readonly targetSize: number;
}

type NodeLists = readonly (readonly number[])[];

/** Every list is sorted by node number, which says nothing of the causal order. */
export interface RandomGraph {
  readonly directed: NodeLists;
  readonly bidirected: NodeLists;
  readonly latentChildren: NodeLists;
  readonly selectionParents: NodeLists;
  readonly targets: NodeLists;
}

/** Draws a whole number from 0 up to, but not including, the bound. */
type Draw = (bound: number) => number;

/** The number of subsets of that size, or `cap` if there are more. */
export function subsetCount(items: number, size: number, cap = Infinity): number {
  if (size > items) return 0;
  let count = 1;
  for (let i = 0; i < Math.min(size, items - size) && count < cap; i++)
    count = (count * (items - i)) / (i + 1);
  return Math.min(count, cap);
}

/** Floyd's sample, whose work does not grow with the bound. */
function subset(draw: Draw, bound: number, size: number): number[] {
  const chosen = new Set<number>();
  for (let last = bound - size; last < bound; last++) {
    const pick = draw(last + 1);
    chosen.add(chosen.has(pick) ? last : pick);
  }
  return [...chosen].sort((a, b) => a - b);
}

/** Pairs are numbered (0,1), (0,2), (1,2), (0,3), … */
function pairs(draw: Draw, nodes: number, count: number): number[][] {
  let [high, first] = [1, 0];
  return subset(draw, subsetCount(nodes, 2), count).map((index) => {
    while (index >= first + high) first += high++;
    return [index - first, high];
  });
}

function distinctSubsets(draw: Draw, nodes: number, size: number, count: number): number[][] {
  const found = new Map<string, number[]>();
  while (found.size < count) {
    const each = subset(draw, nodes, size);
    found.set(each.join(), each);
  }
  return [...found.values()];
}

const sorted = (lists: number[][]): NodeLists => lists.sort((a, b) => a[0] - b[0] || a[1] - b[1]);

/** Each call gives the next graph: a uniform causal order, and a uniform set of pairs. The sizes must be possible. */
export function randomGraphs(sizes: Sizes, seed: number): () => RandomGraph {
  const generator = mersenne(seed);
  const draw: Draw = (bound) => uniformInt(generator, 0, bound - 1);
  const { nodes } = sizes;
  return () => {
    const order = new Int32Array(nodes);
    for (let node = 0; node < nodes; node++) {
      const place = draw(node + 1);
      order[node] = order[place];
      order[place] = node;
    }
    return {
      directed: sorted(pairs(draw, nodes, sizes.edges).map(([from, to]) => [order[from], order[to]])),
      bidirected: sorted(pairs(draw, nodes, sizes.bidirected)),
      latentChildren: sorted(pairs(draw, nodes, sizes.latents)),
      selectionParents: sorted(pairs(draw, nodes, sizes.selection)),
      targets: sorted(distinctSubsets(draw, nodes, sizes.targetSize, sizes.experiments)),
    };
  };
}
