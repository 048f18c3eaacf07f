import { iGraphOf } from '../../analysis/named-i-graph';
import { keyOf, targetKey } from '../../model/experiments/experiments';
import { familyIn, omegaNodes } from '../../model/experiments/families';
import type { DeclaredEdge, DeclaredGraph, Experiment, Family, Model } from '../../model/model';
import type { Reference } from '../../model/names/references';
import { edgeKey, pairKey } from '../../protocol/edges';
import type { EdgeData, GraphData } from '../../protocol/protocol';
import type { Part, Picks } from '../../protocol/preview';
import type { Span } from '../../syntax/diagnostic';
import { subjectOf } from './subject';

const byNames = ({ structure: { names } }: DeclaredGraph, { from, kind, to }: DeclaredEdge): EdgeData => ({
  from: names[from],
  kind,
  to: names[to],
});

/** Where a node, given by its name, or an edge was written. What a view adds was written nowhere. */
export function sourceOf(
  model: Model,
  picks: Picks,
  pane: number,
  part: string | EdgeData,
): Span | undefined {
  if (model.graphs.length === 0) return undefined;
  const { graphs, family } = subjectOf(model, picks);
  const graph = graphs.at(pane);
  if (!graph) return undefined;
  const name = typeof part === 'string' ? part : part.from;
  const node = graph.structure.indexOf(name);
  if (node < 0) {
    const experiment = experimentCalled(model, graph, familyIn(family, graph), name);
    return typeof part === 'string'
      ? experiment?.span
      : experiment?.target.find((each) => each.name === part.to)?.span;
  }
  if (typeof part === 'string') return graph.nodeSpan(node);
  const matching = (key: typeof edgeKey): DeclaredEdge | undefined =>
    graph.edges.find((edge) => key(byNames(graph, edge)) === key(part));
  return (matching(edgeKey) ?? matching(pairKey))?.span;
}

function experimentCalled(
  model: Model,
  graph: DeclaredGraph,
  family: Family,
  name: string,
): Experiment | undefined {
  const augmented = iGraphOf(graph.structure, family);
  const omegas = omegaNodes(family);
  const place = omegas.findIndex((_, i) => augmented.name(augmented.omega(i)) === name);
  if (place < 0) return undefined;
  const key = targetKey(omegas[place].target);
  // Targets that were picked as text have no place in the file, but the same ones may be written there.
  const written = [model, ...model.graphs, ...model.settings, ...model.underLists]
    .flatMap(({ experiments }) => experiments)
    .filter((each) => keyOf(each) === key);
  const own = family.mode === 'controlled' ? family.experiments : [family.experiments[place]];
  return written.find((each) => own.some(({ span }) => span === each.span)) ?? written.at(0);
}

/** The part of the picture that a piece of text stands for. */
export function partOf(
  picture: GraphData,
  reference: Reference | undefined,
  family: Family,
): Part | undefined {
  if (reference?.kind === 'edge') {
    const key = edgeKey(byNames(reference.graph, reference.edge));
    const index = picture.edges.findIndex((edge) => edgeKey(edge) === key);
    return index < 0 ? undefined : { kind: 'edge', index };
  }
  let name: string | undefined;
  if (reference?.kind === 'node') name = picture.nodes.find((node) => node.name === reference.name)?.name;
  else if (reference?.kind === 'target') {
    const { alias } = reference.experiment;
    const named = alias && picture.nodes.find(({ experiment }) => experiment?.alias === alias.name);
    if (named) return { kind: 'node', name: named.name };
    const key = keyOf(reference.experiment);
    const omegas = picture.nodes.filter(
      ({ experiment }) => experiment && targetKey(experiment.target) === key,
    );
    const ordinal = family.experiments.filter((each) => keyOf(each) === key).indexOf(reference.experiment);
    name = (omegas[ordinal] ?? omegas.at(0))?.name;
  }
  return name === undefined ? undefined : { kind: 'node', name };
}
