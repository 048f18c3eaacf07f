import { listed } from '../../base/wording';
import { NEIGHBOUR, PARENT, type Path } from '../../graph/mixed-graph';
import {
  changeEdges,
  type EdgeChange,
  formatEdge,
  variantsOf,
  type NamedEdge,
  namedEdges,
} from '../../model/edits/edge-edits';
import { OBSERVATIONAL } from '../../model/experiments/families';
import { freeNames, termNames } from '../../model/names/free-name';
import { changeKind } from '../../model/edits/kind-edits';
import type { DeclaredGraph, GraphKind, Model } from '../../model/model';
import { edgeKey, pairKey } from '../../protocol/edges';
import type { Fix } from '../../syntax/diagnostic';
import { formatName } from '../../syntax/text/names';
import { memberOfCpdag } from '../../theory/dag-class/extension';
import { viewOf } from '../views/views';
import { stepSpan } from './spans';

/** A longer cycle has fixes for the edges that were written last. */
const CYCLE_EDGES = 3;

const replaced = (edge: NamedEdge, by: NamedEdge): EdgeChange => ({
  ...edge,
  instead: [formatEdge(by)],
  undo: [`remove ${formatEdge(by)}`],
});

export function breakCycle(model: Model, graph: DeclaredGraph, cycle: Path): Fix[] {
  const { names } = graph.structure;
  const latest = cycle.steps
    .map((step, i) => {
      const ends = [names[cycle.nodes[i]], names[cycle.nodes[i + 1]]];
      const [from, to] = step === PARENT ? ends.reverse() : ends;
      return { edge: { from, kind: '->', to } as const, start: stepSpan(graph, cycle, i)!.start };
    })
    .sort((a, b) => b.start - a.start)
    .slice(0, CYCLE_EDGES);
  return latest.flatMap(({ edge }) => {
    const fix = (verb: string, change: EdgeChange): Fix => ({
      title: `${verb} ${formatEdge(edge)}`,
      edits: changeEdges(model, graph, [change]),
    });
    const removal = fix('Remove', { ...edge, instead: [], undo: [] });
    if (cycle.steps.length === 2) return removal;
    return [removal, fix('Reverse', replaced(edge, { ...edge, from: edge.to, to: edge.from }))];
  });
}

/** Gives each undirected edge at a node a selection node of its own. */
export function asSelection(model: Model, graph: DeclaredGraph, node: number): Fix {
  const { names } = graph.structure;
  const nextName = freeNames('S', termNames(model));
  const changes = Array.from(graph.structure.graph.related(node, NEIGHBOUR), (neighbour): EdgeChange => {
    const [from, to, selected] = [names[node], names[neighbour], nextName()];
    const instead = [`${formatName(from)} -> ${selected} <- ${formatName(to)}`, `selection ${selected}`];
    return { from, kind: '--', to, instead, undo: [`remove ${selected}`] };
  });
  const what = changes.length === 1 ? 'a declared selection node' : 'declared selection nodes';
  return {
    title: `Turn ${listed(changes.map(formatEdge), 3)} into ${what}`,
    edits: changeEdges(model, graph, changes),
  };
}

/** The graphs that extend it and are of its kind follow, since they share its marks. */
export function asKind(model: Model, graph: DeclaredGraph, kind: GraphKind): Fix[] {
  const graphs = [graph, ...variantsOf(model, graph).filter((variant) => variant.kind === graph.kind)];
  const edits = changeKind(model, graphs, kind);
  const names = listed(
    graphs.map(({ name }) => formatName(name)),
    3,
  );
  return edits ? [{ title: `Make ${names} ${kind === 'lmg' ? 'an' : 'a'} ${kind}`, edits }] : [];
}

/** The edges stay, and so may a note on them. */
export const asLmg = (model: Model, graph: DeclaredGraph): Fix[] =>
  asKind(model, graph, 'lmg').map((fix) => ({ ...fix, partial: true }));

export const asCpdag = (model: Model, graph: DeclaredGraph): Fix[] =>
  memberOfCpdag(graph.structure.graph).kind === 'none' ? [] : asKind(model, graph, 'cpdag');

/** Gives each edge of a `cpdag` or `pag` the marks that its members share, which include its own. */
export function complete(model: Model, graph: DeclaredGraph): Fix[] {
  const { latent, selection } = graph.structure.graph;
  if (latent.length + selection.length > 0) return [];
  const view = viewOf(graph, graph.kind === 'pag' ? 'pag' : 'essential', OBSERVATIONAL);
  if (view.kind === 'none') return [];

  const shared = new Map(view.data.edges.map((edge) => [pairKey(edge), edge]));
  const changes = namedEdges(graph).flatMap((edge) => {
    const meant = shared.get(pairKey(edge)) ?? edge;
    return edgeKey(meant) === edgeKey(edge) ? [] : replaced(edge, meant);
  });
  const title = `Write the marks that its members share: ${listed(
    changes.flatMap(({ instead }) => instead),
    3,
  )}`;
  return [{ title, edits: changeEdges(model, graph, changes) }];
}
