import { type MixedGraph, type Nodes, OBSERVED, positionsOf } from '../../graph/mixed-graph';
import type { Undecided } from '../../base/search';
import type { Bounds } from './minimal-separator';
import { isCollider, openPath } from './separation';
import { EXACT_NODES } from './separator-search';

/** Sets in ascending order, with `undefined` for a pause. It returns a reason if it gives up before its end. */
export type Separators = Generator<number[] | undefined, Undecided | undefined, void>;

/** With more than `EXACT_NODES` candidates, about how many nodes and edges may be visited between two answers. */
const STEP_BUDGET = 10_000_000;

/** The minimal separators of any graph, from the definition. */
export function* searchMinimalSeparators(
  graph: MixedGraph,
  a: Nodes,
  b: Nodes,
  { required = [], allowed }: Bounds,
): Separators {
  const taken = new Set([...a, ...b, ...required]);
  const pool = positionsOf(graph.status, OBSERVED).filter((v) => !taken.has(v) && (allowed?.(v) ?? true));
  const budget = pool.length <= EXACT_NODES ? Infinity : STEP_BUDGET / (graph.size + graph.edgeCount);
  let steps = 0;
  for (const chosen of blockingSets(graph, a, b, required, pool)) {
    let isMinimal = chosen !== undefined;
    for (const subset of chosen ? blockingSets(graph, a, b, required, chosen) : []) {
      isMinimal = subset === undefined || subset.length === chosen!.length;
      if (!isMinimal) break;
      // One clean check takes a step for each member, which is the size of the answer.
      if (++steps > budget + 2 * chosen!.length) return gaveUp(pool.length);
      yield;
    }
    if (isMinimal) steps = 0;
    else if (++steps > budget) return gaveUp(pool.length);
    yield isMinimal ? chosen!.concat(required).sort((x, y) => x - y) : undefined;
  }
  return undefined;
}

const gaveUp = (nodes: number): Undecided => ({
  kind: 'undecided',
  reason: `a ribbon rules out the fast method, and ${nodes} nodes are too many to try every set`,
});

/**
 * Distinct subsets of `pool` that separate, along with `required`; all the minimal ones are among them. A path that
 * is open stays open under a larger set unless that holds one of its non-colliders, so those are the branches.
 */
function* blockingSets(
  graph: MixedGraph,
  a: Nodes,
  b: Nodes,
  required: readonly number[],
  pool: readonly number[],
): Generator<number[] | undefined, void, void> {
  const free = new Set(pool);
  const trail: { readonly node: number; included: boolean }[] = [];
  for (;;) {
    const chosen = trail.filter(({ included }) => included).map(({ node }) => node);
    const given = chosen.concat(required);
    const isHopeless = openPath(graph, a, b, [...given, ...free], given) !== undefined;
    const path = isHopeless ? undefined : openPath(graph, a, b, given);
    yield isHopeless || path ? undefined : chosen;
    if (path) {
      const node = path.nodes.find((each, i) => free.has(each) && !isCollider(path, i))!;
      free.delete(node);
      trail.push({ node, included: true });
      continue;
    }
    while (trail.at(-1)?.included === false) free.add(trail.pop()!.node);
    if (trail.length === 0) return;
    trail[trail.length - 1].included = false;
  }
}
