import { GraphBuilder } from '../../graph/builder';
import { CHILD, type MixedGraph, NEIGHBOUR, PARENT } from '../../graph/mixed-graph';
import { CIRCLE, TAIL } from '../../graph/partial-graph';
import { componentLabels } from '../../graph/reachability';
import { maximallyOriented } from '../adjustment/meek';
import { magDifference } from '../equivalence/mag-difference';
import type { KnownMark } from '../mag-class/known-mark';
import type { Search } from '../../base/search';
import { countDags } from './count';
import { classOf, essentialGraph } from './essential';
import { extend, inducedBy } from './extension';

/** The DAGs of a class that have some further arrows. */
export interface KnownDags {
  readonly member: MixedGraph;
  /** The arrows that they share, with `--` for the other edges. */
  readonly shared: MixedGraph;
}

/** The DAGs that are equivalent to this one and have the marks, if there are any. */
export function dagsWith(dag: MixedGraph, known: readonly KnownMark[]): KnownDags | undefined {
  const arrows = known.map(({ at, other, mark }): Arrow => (mark === TAIL ? [at, other] : [other, at]));
  const found = oriented(essentialGraph(classOf(dag)), arrows);
  // Two of the arrows may be a v-structure that the class lacks.
  return found && magDifference([dag, found.member]) === undefined ? found : undefined;
}

type Arrow = readonly [from: number, to: number];

function oriented(graph: MixedGraph, arrows: readonly Arrow[]): KnownDags | undefined {
  const builder = new GraphBuilder(graph.edgeCount + arrows.length);
  const pairOf = (a: number, b: number): number => Math.min(a, b) * graph.size + Math.max(a, b);
  const settled = new Set(arrows.map(([from, to]) => pairOf(from, to)));
  for (const [from, to] of arrows) builder.add(from, CHILD, to);
  graph.forEachEdge((a, relation, b) => {
    if (relation !== NEIGHBOUR || !settled.has(pairOf(a, b))) builder.add(a, relation, b);
  });
  const written = builder.build(graph.status);
  const extension = extend(written);
  if (extension.kind === 'none') return undefined;
  return { member: extension.dag, shared: sharedArrows(written, extension.dag) };
}

/** The arrows of all DAGs that fit a partially directed graph, of which `member` is one. */
export function sharedArrows(written: MixedGraph, member: MixedGraph): MixedGraph {
  const marks = maximallyOriented(written, member);
  const builder = new GraphBuilder(member.edgeCount);
  member.forEachEdge((from, _, to) =>
    builder.add(from, marks.marks[marks.end(from, to)] === CIRCLE ? NEIGHBOUR : CHILD, to),
  );
  return builder.build(member.status);
}

/** How many nodes and edges may be looked at, as counting with knowledge is #P-hard (Wienöbst et al. 2023). */
const BUDGET = 3_000_000;

/**
 * How many they are, or undefined if that takes too long. The parts that `--` edges join are oriented independently.
 * One with no arrow inside is a chain component. Any other is counted once for each node that can be its only source.
 */
export function* countKnownDags(dags: KnownDags): Search<bigint | undefined> {
  const counted = new Map<string, bigint>();
  let work = 0;

  function* count({ member, shared }: KnownDags): Search<bigint | undefined> {
    const labels = componentLabels(shared, NEIGHBOUR);
    const parts = new Map<number, number[]>();
    labels.forEach((label, node) => parts.get(label)?.push(node) ?? parts.set(label, [node]));
    const hasArrow = new Set<number>();
    shared.forEachEdge((a, relation, b) => {
      if (relation === CHILD && labels[a] === labels[b]) hasArrow.add(labels[a]);
    });
    // As targets, these fix every edge but those of the parts with no arrow.
    const targets = [...parts].flatMap(([label, nodes]) =>
      hasArrow.has(label) ? nodes.map((node) => [node]) : [nodes],
    );
    let product = yield* countDags(classOf(member, targets));
    for (const label of hasArrow) {
      const factor = yield* countPart(inducedBy(shared, parts.get(label)!));
      if (factor === undefined) return undefined;
      product *= factor;
    }
    return product;
  }

  function* countPart(part: MixedGraph): Search<bigint | undefined> {
    const key = `${part.offsets.join()} ${part.targets.join()}`;
    if (counted.has(key)) return counted.get(key);
    let sum = 0n;
    for (let source = 0; source < part.size; source++) {
      if (part.degree(source, PARENT) > 0) continue;
      if ((work += 100 + part.size + part.edgeCount) > BUDGET) return undefined;
      yield;
      const arrows = Array.from(part.related(source, NEIGHBOUR), (other): Arrow => [source, other]);
      const rooted = oriented(part, arrows);
      const term = rooted ? yield* count(rooted) : 0n;
      if (term === undefined) return undefined;
      sum += term;
    }
    counted.set(key, sum);
    return sum;
  }

  return yield* count(dags);
}
