import { GraphBuilder } from '../../graph/builder';
import { directedCycles } from '../../graph/cycles';
import { memo } from '../../base/memo';
import { CHILD, type MixedGraph, NEIGHBOUR, PARENT, type Path, SPOUSE } from '../../graph/mixed-graph';
import { classOf } from './essential';
import { Peeling } from './peeling';

/** Why no DAG has the arrows and the adjacencies of a partially directed graph, and no further v-structure. */
export type ExtensionFault =
  | { readonly kind: 'bidirected-edge' | 'parallel-edges'; readonly nodes: readonly [number, number] }
  | { readonly kind: 'directed-cycle'; readonly path: Path }
  /** The `--` edges among these nodes alone cannot be oriented without a new v-structure or a cycle. */
  | { readonly kind: 'unorientable'; readonly nodes: readonly number[] };

type Extension =
  | { readonly kind: 'dag'; readonly dag: MixedGraph }
  | { readonly kind: 'none'; readonly fault: ExtensionFault };

/** An edge `from -> to` of the member that the graph and the member's CPDAG show differently. */
interface DifferingEdge {
  /** `reversible`: the graph has `->` and the CPDAG `--`. `compelled`: the graph has `--` and the CPDAG `->`. */
  readonly kind: 'reversible' | 'compelled';
  readonly from: number;
  readonly to: number;
}

type CpdagMember =
  | { readonly kind: 'legal'; readonly member: MixedGraph }
  | { readonly kind: 'not-completed'; readonly member: MixedGraph; readonly edge: DifferingEdge }
  | { readonly kind: 'none'; readonly fault: ExtensionFault };

/** Reads `--` as "not oriented". The member is numbered like the graph. */
export const memberOfCpdag = memo((graph: MixedGraph): CpdagMember => {
  const extension = extend(graph);
  if (extension.kind === 'none') return extension;
  const member = extension.dag;
  const [edge] = differingEdges(graph, member);
  return edge ? { kind: 'not-completed', member, edge } : { kind: 'legal', member };
});

/** Where a partially directed graph differs from the CPDAG of one of its consistent extensions. */
export function* differingEdges(graph: MixedGraph, member: MixedGraph): Generator<DifferingEdge> {
  const { component } = classOf(member);
  for (let from = 0; from < member.size; from++) {
    for (let i = member.start(from, CHILD); i < member.end(from, CHILD); i++) {
      const to = member.targets[i];
      const reversible = component[from] === component[to];
      if (reversible === graph.has(from, CHILD, to))
        yield { kind: reversible ? 'reversible' : 'compelled', from, to };
    }
  }
}

/** A consistent extension: the `--` edges oriented with no directed cycle and no new v-structure. */
export function extend(graph: MixedGraph): Extension {
  const fault = faultOfForm(graph);
  if (fault) return { kind: 'none', fault };
  const peeling = new Peeling(graph);
  const { removedAt } = peeling;
  if (removedAt.includes(0))
    return { kind: 'none', fault: { kind: 'unorientable', nodes: smallObstruction(graph, peeling) } };
  const builder = new GraphBuilder(graph.edgeCount);
  graph.forEachEdge((a, _, b) => builder.add(a, removedAt[a] > removedAt[b] ? CHILD : PARENT, b));
  return { kind: 'dag', dag: builder.build(graph.status) };
}

function faultOfForm(graph: MixedGraph): ExtensionFault | undefined {
  let fault: ExtensionFault | undefined;
  graph.forEachEdge((a, relation, b) => {
    if (relation === SPOUSE) fault ??= { kind: 'bidirected-edge', nodes: [a, b] };
    else if (relation === CHILD && (graph.has(a, NEIGHBOUR, b) || graph.has(a, PARENT, b)))
      fault ??= { kind: 'parallel-edges', nodes: [a, b] };
  });
  if (fault) return fault;
  const [path] = directedCycles(graph);
  return path && { kind: 'directed-cycle', path };
}

/** How many edges may be visited to make an obstruction smaller. One that is not minimal is still an obstruction. */
const SHRINKING_BUDGET = 100_000;

function smallObstruction(graph: MixedGraph, peeling: Peeling): number[] {
  let nodes = blockedSet(peeling)!;
  const needed = new Set<number>();
  for (let work = 0; work < SHRINKING_BUDGET;) {
    const spare = nodes.find((node) => !needed.has(node));
    if (spare === undefined) break;
    const rest = nodes.filter((node) => node !== spare);
    work += rest.reduce((sum, node) => sum + graph.degree(node, CHILD, PARENT), 0);
    const smaller = blockedSet(new Peeling(inducedBy(graph, rest)));
    if (smaller) nodes = smaller.map((place) => rest[place]);
    else needed.add(spare);
  }
  return nodes.sort((a, b) => a - b);
}

/** Some nodes that all block each other, if any are left. */
function blockedSet(peeling: Peeling): number[] | undefined {
  const reachedFrom = (start: number): number[] => {
    const nodes = new Set([start]);
    for (const node of nodes) for (const blocker of peeling.blockers(node)) nodes.add(blocker);
    return [...nodes];
  };
  const start = peeling.removedAt.indexOf(0);
  // The first node may only lead to the trouble.
  return start < 0 ? undefined : reachedFrom(reachedFrom(start).at(-1)!);
}

/** Numbered by place in `nodes`. Unlike `renumber`, it visits only their edges. */
export function inducedBy(graph: MixedGraph, nodes: readonly number[]): MixedGraph {
  const placeOf = new Map(nodes.map((node, place) => [node, place]));
  const builder = new GraphBuilder();
  nodes.forEach((node, place) => {
    for (const relation of [CHILD, NEIGHBOUR] as const) {
      for (const other of graph.related(node, relation))
        if (placeOf.has(other)) builder.add(place, relation, placeOf.get(other)!);
    }
  });
  return builder.build(new Uint8Array(nodes.length));
}
