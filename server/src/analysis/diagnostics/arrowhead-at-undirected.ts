import type { DeclaredGraph, Model } from '../../model/model';
import type { Diagnostic } from '../../syntax/diagnostic';
import { arrowheadsAtUndirected } from '../../theory/kinds/ancestral';
import { iGraphOf } from '../named-i-graph';
import { asCpdag, asLmg, asSelection } from './fixes';
import { capped, edgeLabels, stepSpan } from './spans';

export const arrowheadAtUndirected = (graph: DeclaredGraph, model: Model): Diagnostic[] =>
  capped(arrowheadsAtUndirected(graph.structure.graph), (path) => ({
    code: 'arrowhead-at-undirected',
    subject: iGraphOf(graph.structure).path(path).text,
    severity: 'warning',
    span: stepSpan(graph, path, 1)!,
    message: `the -- in ${iGraphOf(graph.structure).path(path).text} is read as selection; did you mean a cpdag?`,
    hint: 'In a graph, -- says that a common effect of its ends was selected on, which also opens the colliders above them; in a cpdag it says "not oriented".',
    related: edgeLabels(graph, path).slice(0, 1),
    fixes: () => [...asCpdag(model, graph), asSelection(model, graph, path.nodes[1]), ...asLmg(model, graph)],
  }));
