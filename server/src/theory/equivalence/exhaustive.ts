import { CHILD, type MixedGraph, OBSERVED, SPOUSE } from '../../graph/mixed-graph';
import { NodeSet } from '../../graph/node-set';
import { ribbonAnchors, ribbons } from '../kinds/ribbon';
import type { Budget } from '../../base/budget';
import type { Search, Undecided } from '../../base/search';
import { searchSeparators, type SeparatorQuery } from '../separation/separator-search';
import { changedNodes, otherSide, type Pair, type Side, SIDES } from './mag-difference';
import { shrink, verify, type Witness } from './witness';

/**
 * From the definition: a statement that holds in one of the `holdsIn` graphs and fails in the other, or undefined
 * if there is none. Statements about two single nodes suffice. It starts with those about the `suspects`.
 */
export function* searchWitness(
  graphs: Pair<MixedGraph>,
  holdsIn: readonly Side[],
  budget: Budget,
  suspects: readonly number[] = [],
): Search<Witness | Undecided | undefined> {
  let undecided: Undecided | undefined;
  for (const pool of changedComponents(graphs, suspects)) {
    const result = yield* searchSeparators(queriesWithin(pool, graphs, holdsIn), pool, 'found', budget);
    if (result?.kind === 'undecided') undecided = result;
    if (result?.kind !== 'settled' || result.outcome.kind !== 'found') continue;
    const { a, b } = result.query;
    const side = result.query.holdsIn === graphs[0] ? 0 : 1;
    return yield* shrink(graphs, verify(graphs, { holdsIn: side, a, b, given: result.outcome.given })!);
  }
  return undecided;
}

function* queriesWithin(
  pool: readonly number[],
  graphs: Pair<MixedGraph>,
  sides: readonly Side[],
): Generator<SeparatorQuery> {
  for (let i = 1; i < pool.length; i++) {
    for (let j = 0; j < i; j++) {
      const [a, b] = [Math.min(pool[i], pool[j]), Math.max(pool[i], pool[j])];
      for (const side of sides) {
        if (!graphs[side].adjacent(a, b))
          yield { a, b, holdsIn: graphs[side], failsIn: graphs[otherSide(side)] };
      }
    }
  }
}

/** The observed nodes of each connected part in which the graphs differ, nearest to the differences first. */
function changedComponents(graphs: Pair<MixedGraph>, suspects: readonly number[]): number[][] {
  const [g, h] = graphs;
  const changed = [
    ...suspects,
    ...SIDES.flatMap((side) => endsOfUnsharedRibbon(graphs[side], graphs[otherSide(side)])),
    ...changedNodes(graphs),
    ...[...g.status.keys()].filter((v) => g.status[v] !== h.status[v]),
  ];
  const reached = new NodeSet();
  const spread = (seeds: readonly number[]): Int32Array => {
    reached.reset(g.size).addAll(seeds);
    for (let next = 0; next < reached.size; next++) {
      for (const graph of graphs) reached.addAll(graph.related(reached.members[next], CHILD, SPOUSE));
    }
    return reached.members.slice(0, reached.size);
  };
  const componentOf = new Map<number, number[]>();
  for (const node of spread(changed)) {
    if (!componentOf.has(node)) {
      const component: number[] = [];
      for (const member of spread([node])) componentOf.set(member, component);
    }
    if (g.status[node] === OBSERVED) componentOf.get(node)!.push(node);
  }
  return [...new Set(componentOf.values())].sort((x, y) => x.length - y.length);
}

/** The ends of a ribbon whose middle can be that of none in the other graph: the likeliest pair to tell them apart. */
function endsOfUnsharedRibbon(graph: MixedGraph, other: MixedGraph): number[] {
  const shared = new Set(ribbonAnchors(other));
  const [ribbon] = ribbons(
    graph,
    ribbonAnchors(graph).filter((node) => !shared.has(node)),
  );
  return ribbon ? [ribbon.nodes[0], ribbon.nodes[2]] : [];
}
