import { listed } from '../../base/wording';
import { CHILD, NEIGHBOUR, SELECTION } from '../../graph/mixed-graph';
import { descendants } from '../../graph/reachability';
import { labelOf } from '../../model/experiments/experiments';
import { removeFromList } from '../../model/edits/list-edits';
import type { DeclaredGraph, Experiment, Mention, Model } from '../../model/model';
import type { Diagnostic, Fix, Label } from '../../syntax/diagnostic';
import { formatName } from '../../syntax/text/names';
import { doubleInterventions } from '../../theory/intervention/i-graph';
import { withSelection } from '../named-i-graph';
import type { Application } from './applications';
import { asCpdag, asSelection } from './fixes';
import { capped, edgeLabels } from './spans';

interface Hit {
  readonly mention: Mention;
  readonly first: Experiment;
  readonly later: Experiment;
  readonly graphs: Set<DeclaredGraph>;
}

/** One warning on each node of a later target, however many graphs it concerns. */
export function doubleIntervention(model: Model, applications: readonly Application[]): Diagnostic[] {
  const hits = new Map<number, Hit>();
  for (const { graph, experiments } of applications) {
    const { structure } = graph;
    const targets = experiments.map(({ target }) => target.map(({ name }) => structure.indexOf(name)));
    for (const { node, first, later } of doubleInterventions(withSelection(structure), targets)) {
      const mention = experiments[later].target[targets[later].indexOf(node)];
      const hit = hits.get(mention.span.start) ?? {
        mention,
        first: experiments[first],
        later: experiments[later],
        graphs: new Set(),
      };
      hits.set(mention.span.start, hit);
      hit.graphs.add(graph);
    }
  }
  return capped([...hits.values()], (hit) => report(model, hit), 1000);
}

function report(model: Model, { mention, first, later, graphs }: Hit): Diagnostic {
  const [graph] = graphs;
  const node = formatName(mention.name);
  const where = `${graphs.size > 1 ? 'graphs' : 'graph'} ${listed(
    [...graphs].map(({ name }) => formatName(name)),
    4,
  )}`;
  return {
    code: 'double-intervention',
    severity: 'warning',
    span: mention.span,
    message: `double intervention on selection-adjacent node ${node}: ${labelOf(first)} and ${labelOf(later)} both target it in ${where}`,
    hint: 'Comparing colliders no longer decides equivalence, and how you write selection matters.',
    related: [
      {
        span: first.target.find(({ name }) => name === mention.name)!.span,
        message: `the first experiment on ${node}`,
      },
      whySelectionAdjacent(graph, mention.name),
    ],
    fixes: () => [...rereadUndirected(model, graph, mention.name), ...removeFromList(model, mention.span)],
  };
}

/** A declared selection node says how selection works, but its causes are still selection-adjacent. */
function rereadUndirected(model: Model, graph: DeclaredGraph, name: string): Fix[] {
  const node = graph.structure.indexOf(name);
  if (graph.structure.graph.degree(node, NEIGHBOUR) === 0) return [];
  return [{ ...asSelection(model, graph, node), partial: true }, ...asCpdag(model, graph)];
}

function whySelectionAdjacent(declared: DeclaredGraph, name: string): Label {
  const { graph, names } = declared.structure;
  const node = declared.structure.indexOf(name);
  if (graph.degree(node, NEIGHBOUR) > 0) {
    const [edge] = edgeLabels(declared, {
      nodes: [node, graph.related(node, NEIGHBOUR)[0]],
      steps: [NEIGHBOUR],
    });
    return { span: edge.span, message: `${edge.message} makes ${formatName(name)} selection-adjacent` };
  }
  const isSelection = (other: number): boolean => graph.status[other] === SELECTION;
  const below = descendants(graph, [node]);
  const selected = graph.related(node, CHILD).find(isSelection) ?? below.find(isSelection);
  if (selected === undefined) {
    const end = below.find((other) => graph.degree(other, NEIGHBOUR) > 0)!;
    return {
      span: declared.nodeSpan(end),
      message: `${formatName(name)} is an ancestor of ${formatName(names[end])}, which is an end of --`,
    };
  }
  return {
    span: declared.nodeSpan(selected),
    message: `${formatName(name)} is an ancestor of the selection node ${formatName(names[selected])}`,
  };
}
