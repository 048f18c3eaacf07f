// The views whose graphs may take long to find. Each has a job, which the editor runs in slices.
import { guarded, Job, memoJob } from '../../base/job';
import { plural } from '../../base/wording';
import { LATENT, type MixedGraph } from '../../graph/mixed-graph';
import type { NamedGraph } from '../../graph/named-graph';
import { ancestorMask, undirectedEnds } from '../../graph/reachability';
import type { DeclaredGraph } from '../../model/model';
import { edgeKey } from '../../protocol/edges';
import { pathThrough } from '../../theory/colliders/colliders';
import { intervene } from '../../theory/intervention/i-graph';
import { asDeclared, inducingPath, inseparablePairs } from '../../theory/kinds/maximal';
import { findProjection } from '../../theory/projection/latent-projection';
import { findMag } from '../../theory/projection/mag';
import { maximalExtension } from '../../theory/projection/maximal-extension';
import { asCausalModel } from '../../theory/reading/causal-graph';
import { declaredPath } from '../../theory/reading/declared-path';
import type { Search } from '../../base/search';
import { type None, none } from '../../base/none';
import { graphAsRead, withSelection } from '../named-i-graph';
import { caveats, derivedData, needsRibbonless, selectionNotes, spell, withAttributes } from './derived';
import { observedData, shown, type View } from './view';

/** One job for as long as the graph is unchanged. */
function sharedJob<Result>(
  start: (structure: NamedGraph) => Search<Result | None>,
): (declared: DeclaredGraph) => Job<Result | None> {
  const jobs = memoJob<Result | None>();
  return ({ structure }) => jobs(structure, undefined, () => guarded(start(structure), none));
}

export const magSearch = sharedJob<MixedGraph>(function* (structure) {
  return needsRibbonless(structure, 'a MAG') ?? (yield* findMag(graphAsRead(structure)));
});

export const magView: View = (declared) => {
  const mag = magSearch(declared).finish();
  if ('reason' in mag) return mag;
  const data = observedData(declared, 'mag', mag);
  return { kind: 'graph', data: { ...data, edges: withAttributes(declared, data.edges, edgeKey) } };
};

/** An inducing path may take a search through the whole graph, so a large graph has fewer of them spelt out. */
const maxInducingPaths = (graph: MixedGraph): number =>
  Math.max(200, 10_000_000 / (graph.size + graph.edgeCount));

export const maximalSearch = sharedJob<{ maximal: MixedGraph; notes: readonly string[] }>(
  function* (structure) {
    const { graph, literal } = structure;
    const refusal = needsRibbonless(structure, 'a maximal extension');
    if (refusal) return refusal;
    const read = literal ? asDeclared(graph) : asCausalModel(asDeclared(graph));
    yield* findMag(read);
    const maximal = maximalExtension(graph, read);
    const added = inseparablePairs(read);
    const notes: string[] = [];
    for (const [a, b] of added.slice(0, maxInducingPaths(graph))) {
      yield;
      const edge = pathThrough(maximal, [a, b]);
      const path = declaredPath(intervene(read, []), inducingPath(read, a, b));
      notes.push(`${spell(structure, edge)} is added for the inducing path ${spell(structure, path)}.`);
    }
    if (added.length > notes.length)
      notes.push(`The inducing paths of ${plural(added.length - notes.length, 'more edge')} are not shown.`);
    if (added.length === 0) notes.push('The graph is already maximal.');
    return { maximal, notes };
  },
);

export const maximalView: View = (declared, family) => {
  const found = maximalSearch(declared).finish();
  if ('reason' in found) return found;
  const { maximal, notes } = found;
  return shown(derivedData(declared, maximal, edgeKey), [...notes, ...caveats(declared, family, maximal)]);
};

/** Beyond a latent node at or above `--` a walk can turn round, and the projection would make a path of that walk. */
function mayTurn(graph: MixedGraph): boolean {
  const aboveUndirected = ancestorMask(graph, undirectedEnds(graph));
  return graph.latent.some((node) => aboveUndirected[node]);
}

/** Projection keeps the loops, and so their σ-separations. It would not keep the selection behind a `--`. */
const toProject = (structure: NamedGraph): MixedGraph =>
  structure.graph.latent.length > 0 ? withSelection(structure) : structure.graph;

export const projectionSearch = sharedJob<MixedGraph>(function* (structure) {
  const graph = toProject(structure);
  const refusal =
    mayTurn(graph) && needsRibbonless(structure, 'a projection of latent nodes at or above `--`');
  return refusal || (yield* findProjection(graph));
});

export const projectionView: View = (declared, family) => {
  const graph = toProject(declared.structure);
  const projection = projectionSearch(declared).finish();
  if ('reason' in projection) return projection;
  const data = derivedData(declared, projection, edgeKey);
  const nodes = data.nodes.filter((_, node) => graph.status[node] !== LATENT);
  return shown({ ...data, nodes }, [
    ...(graph.size > declared.structure.graph.size ? selectionNotes(declared.structure) : []),
    ...(mayTurn(graph) ? caveats(declared, family, projection) : []),
  ]);
};
