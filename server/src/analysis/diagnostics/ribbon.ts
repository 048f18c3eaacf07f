import { cycleLabels } from '../../graph/cycles';
import { PARENT, type Path } from '../../graph/mixed-graph';
import type { DeclaredGraph } from '../../model/model';
import type { Diagnostic, Span } from '../../syntax/diagnostic';
import { formatName } from '../../syntax/text/names';
import { selectionAdjacent } from '../../theory/intervention/i-graph';
import { isRibbonless, ribbonAnchors, ribbons } from '../../theory/kinds/ribbon';
import { type NamedIGraph, iGraphOf } from '../named-i-graph';
import type { Application } from './applications';
import { edgeLabels, lastEdgeSpan } from './spans';

/** A ribbon of an `lmg` itself, at a node that `directed-cycle` does not point to. */
export function ownRibbon(declared: DeclaredGraph): Diagnostic[] {
  const { graph } = declared.structure;
  if (declared.broken || isRibbonless(graph)) return [];
  const unexplained = ribbonAnchors(graph).filter((v) => cycleLabels(graph)[v] < 0);
  const [path] = ribbons(graph, unexplained);
  return path ? [report(declared, iGraphOf(declared.structure), path, lastEdgeSpan(declared, path))] : [];
}

/** A ribbon that experiments make in a ribbonless graph, other than by a double intervention. */
export function interventionalRibbon({ graph: declared, experiments }: Application): Diagnostic[] {
  const base = declared.structure.graph;
  if (declared.kind !== 'lmg' || declared.broken || ribbonAnchors(base).length === 0 || !isRibbonless(base))
    return [];
  const named = iGraphOf(declared.structure, { mode: undefined, experiments });
  const { graph } = named.igraph;
  const isDouble = (node: number): boolean =>
    selectionAdjacent(base)[node] === 1 && graph.degree(node, PARENT) - base.degree(node, PARENT) > 1;
  const [path] = ribbons(
    graph,
    ribbonAnchors(base).filter((node) => !isDouble(node)),
  );
  if (path === undefined) return [];
  const { target } = experiments[Math.max(...path.nodes) - base.size];
  return [report(declared, named, path, target.find(({ name }) => name === named.name(path.nodes[1]))!.span)];
}

const report = (graph: DeclaredGraph, named: NamedIGraph, path: Path, span: Span): Diagnostic => ({
  code: 'ribbon',
  severity: 'information',
  span,
  message: `${named.path(path).text} is a ribbon in graph ${formatName(graph.name)}: the collider ${named.text(path.nodes[1])} leads to an undirected edge or a directed cycle`,
  hint: 'The fast criteria do not apply to a graph with a ribbon, so a large comparison may stay undecided.',
  related: edgeLabels(graph, path),
});
