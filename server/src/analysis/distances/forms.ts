// Like is compared with like: both graphs are brought into one form, on the same numbered nodes.
import { guarded, memoJob } from '../../base/job';
import { type None, none } from '../../base/none';
import type { Search } from '../../base/search';
import { GraphBuilder, renumber } from '../../graph/builder';
import { MixedGraph, NEIGHBOUR, OBSERVED, positionsOf } from '../../graph/mixed-graph';
import type { NamedGraph } from '../../graph/named-graph';
import { CIRCLE, PartialGraph, TAIL } from '../../graph/partial-graph';
import { hideUnshared, overShared } from '../../model/claims/shared-nodes';
import { familyIn, familyKey, OBSERVATIONAL } from '../../model/experiments/families';
import type { DeclaredGraph, Family } from '../../model/model';
import { essentialGraph } from '../../theory/dag-class/essential';
import { dagClassOf } from '../classes/dag-class';
import { hasKnowledge } from '../classes/knowledge';
import { pagSearch } from '../classes/mag-class';
import { writtenMarks } from '../classes/marks';
import { anyMember, isClass } from '../classes/member';
import { essentialSearch } from '../views/essential';
import { magSearch, projectionSearch } from '../views/projections';

/** Each says less about a graph than those before it, but for a `mag` and a `cpdag`, which are not ordered. */
export type Form = 'graph' | 'mag' | 'cpdag' | 'pag';
export type Edges = MixedGraph | PartialGraph;

export interface Side {
  /** On the shared nodes, in the truth's order. */
  readonly edges: Edges;
  /** Whether the edges are the block's own, and not derived from them. */
  readonly isWritten: boolean;
  /** It is a class whose unshared nodes could not be made latent, so they went with their edges. */
  readonly isCropped?: boolean;
}

/** The form that says most, among those that both graphs have. Only trying shows whether a graph has a CPDAG. */
export function formOf(truth: DeclaredGraph, guess: DeclaredGraph): Form {
  const kinds = [truth.kind, guess.kind];
  const form = (['pag', 'cpdag', 'mag'] as const).find((kind) => kinds.includes(kind));
  // A latent projection keeps the nodes that stand for selection, and the other graph need not have them.
  const isSelected = ({ graph }: NamedGraph): boolean =>
    graph.selection.length > 0 || (graph.latent.length > 0 && graph.hasUndirected);
  const [real, guessed] = [truth.structure, guess.structure];
  return (
    form ??
    (isSelected(hideUnshared(real, guessed)) || isSelected(hideUnshared(guessed, real)) ? 'mag' : 'graph')
  );
}

const truths = memoJob<Side | None>();

/** The truth is the same for many guesses, so it is remembered. */
export function truthIn(
  form: Form,
  truth: DeclaredGraph,
  guess: DeclaredGraph,
  family: Family,
): Search<Side | None> {
  const shared = hideUnshared(truth.structure, guess.structure);
  const key = [form, form === 'cpdag' || form === 'pag' ? familyKey(familyIn(family, truth)) : ''];
  return truths(shared, key, () => guarded(sideOf(form, truth, guess, family, shared), none)).wait();
}

export const guessIn = (
  form: Form,
  truth: DeclaredGraph,
  guess: DeclaredGraph,
  family: Family,
): Search<Side | None> =>
  guarded(sideOf(form, guess, truth, family, hideUnshared(truth.structure, guess.structure)), none);

function* sideOf(
  form: Form,
  declared: DeclaredGraph,
  other: DeclaredGraph,
  family: Family,
  order: NamedGraph,
): Search<Side | None> {
  const { hasHidden } = hideUnshared(declared.structure, other.structure).graph;
  const onShared = (edges: Edges): Edges => restricted(edges, declared.structure, order);
  const isOwnForm = form === (declared.kind === 'lmg' ? 'graph' : declared.kind);
  if (isOwnForm && !hasHidden) return { edges: onShared(written(declared, form)), isWritten: true };
  const member = anyMember(declared);
  // Marks beyond those of a class have no known counterpart once a node is latent.
  if ('reason' in member || (hasHidden && hasKnowledge(member)))
    return { edges: onShared(written(declared, form)), isWritten: true, isCropped: hasHidden };
  // What experiments have settled is in the marks of a class already.
  const own = isClass(declared) ? OBSERVATIONAL : familyIn(family, declared);
  const edges = yield* derived(form, overShared(member, other), own);
  return 'reason' in edges ? edges : { edges: onShared(edges), isWritten: false };
}

function written(declared: DeclaredGraph, form: Form): Edges {
  if (form !== 'pag') return declared.structure.graph;
  const graph = writtenMarks(declared);
  if (declared.kind === 'pag') return graph;
  // In a `cpdag`, `--` means "not oriented".
  return graph.withMarks(
    graph.marks.map((mark, end) => (mark === TAIL && graph.farMark(end) === TAIL ? CIRCLE : mark)),
  );
}

function* derived(form: Form, graph: DeclaredGraph, family: Family): Search<Edges | None> {
  if (form === 'graph') return yield* projectionSearch(graph).wait();
  if (form === 'mag') return yield* magSearch(graph).wait();
  if (form === 'pag') return yield* pagSearch(graph, family).wait();
  const found = yield* essentialSearch(graph, family).wait();
  return found.kind === 'dag'
    ? essentialGraph(dagClassOf(graph.structure, family, found.dag))
    : none(found.reason);
}

/** Edges that are numbered like `own`, on the observed nodes of `order`. Any further nodes, such as ω nodes, go. */
export function restricted(edges: Edges, own: NamedGraph, order: NamedGraph): Edges {
  const kept = positionsOf(order.graph.status, OBSERVED).map((node) => own.indexOf(order.names[node]));
  if (edges.size === kept.length && kept.every((node, place) => node === place)) return edges;
  const position = new Int32Array(edges.size).fill(-1);
  kept.forEach((node, place) => (position[node] = place));
  const status = new Uint8Array(kept.length);
  if (edges instanceof MixedGraph) return renumber(edges, position, status);
  const skeleton = new GraphBuilder(edges.targets.length / 2);
  edges.targets.forEach((far, end) => {
    const [a, b] = [position[edges.nodeAt(end)], position[far]];
    if (a >= 0 && a < b) skeleton.add(a, NEIGHBOUR, b);
  });
  const result = PartialGraph.of(skeleton.build(status));
  return result.withMarks(
    result.marks.map((_, end) => edges.marks[edges.end(kept[result.nodeAt(end)], kept[result.targets[end]])]),
  );
}
