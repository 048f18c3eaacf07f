import { isClass } from '../../analysis/classes/member';
import { graphAsRead, withSelection } from '../../analysis/named-i-graph';
import {
  CHILD,
  LATENT,
  type MixedGraph,
  NEIGHBOUR,
  type Nodes,
  OBSERVED,
  PARENT,
  SPOUSE,
} from '../../graph/mixed-graph';
import { type NamedGraph } from '../../graph/named-graph';
import { ancestors, anteriors, descendants } from '../../graph/reachability';
import { defaultFamily, fits } from '../../model/experiments/families';
import type { DeclaredGraph, Experiment, Model } from '../../model/model';
import { formatName, formatTarget } from '../../syntax/text/names';
import { selectionAdjacent } from '../../theory/intervention/i-graph';
import { markovBlanket, projectedDistrict } from '../../theory/separation/blanket';
import { columnRows } from './data';
import { type Card, codes, type Row } from './markup';

type Relatives = readonly [label: string, nodes: Nodes];

export function nodeCard(model: Model, declared: DeclaredGraph, name: string): Card {
  const { graph, names } = declared.structure;
  const node = declared.structure.indexOf(name);
  // A `cpdag` or `pag` stands for many graphs, and its `--` may mean "not oriented", so only what is drawn is listed.
  const isOneGraph = !isClass(declared);
  const relatives = [
    ...adjacentNodes(graph, node),
    ...(isOneGraph ? distantNodes(declared.structure, node) : [circleEnds(declared, node)]),
  ];
  const rows: Row[] = [
    ...columnRows(model, declared, name),
    ...relatives.map(([label, nodes]) => ({ label, text: codes(nodes, (each) => formatName(names[each])) })),
    ...(isOneGraph
      ? [
          { label: 'Experiments', text: codes(experimentsOn(model, declared, name), String) },
          selection(declared.structure, node),
        ]
      : []),
  ];
  const roles = [...(graph.status[node] === OBSERVED ? ['observed'] : []), ...declared.rolesOf(node)];
  const caveat = declared.broken ? ', which has an error: this may be incomplete' : '';
  return {
    title: formatName(name),
    subtitle: `${roles.join(', ')} node of ${formatName(declared.name)}${caveat}`,
    rows,
  };
}

const adjacentNodes = (graph: MixedGraph, node: number): Relatives[] => [
  ['Parents', graph.related(node, PARENT)],
  ['Children', graph.related(node, CHILD)],
  ['Spouses', graph.related(node, SPOUSE)],
  ['Neighbours', graph.related(node, NEIGHBOUR)],
];

function distantNodes(structure: NamedGraph, node: number): Relatives[] {
  const [graph, read] = [structure.graph, graphAsRead(structure)];
  const others = (nodes: readonly number[]): number[] => nodes.filter((each) => each !== node);
  const status = graph.status[node];
  return [
    ['Ancestors', others(ancestors(graph, [node]))],
    ['Descendants', others(descendants(graph, [node]))],
    ['Anteriors', others(anteriors(graph, [node]))],
    ['District', status === LATENT ? [] : projectedDistrict(read, node)],
    ['Markov blanket', status === OBSERVED ? markovBlanket(read, node) : []],
  ];
}

const circleEnds = ({ edges }: DeclaredGraph, node: number): Relatives => [
  'Joined by a circle edge',
  edges
    .filter(({ from, kind, to }) => kind.startsWith('o') && (from === node || to === node))
    .map(({ from, to }) => (from === node ? to : from)),
];

/** The default experiments that hit the node, then those of each setting that applies to its graph. */
function experimentsOn(model: Model, graph: DeclaredGraph, name: string): string[] {
  const hitting = (experiments: readonly Experiment[]): string[] =>
    experiments.filter(({ target }) => target.some((each) => each.name === name)).map(describeExperiment);
  return [
    ...hitting(defaultFamily(model, graph).experiments),
    ...model.settings
      .filter(({ experiments }) => experiments.every((experiment) => fits(graph, experiment)))
      .flatMap((setting) =>
        hitting(setting.experiments).map((text) => `${text} in ${formatName(setting.name)}`),
      ),
  ];
}

export function describeExperiment({ target, perfect, alias }: Experiment): string {
  const text = formatTarget(target.map(({ name }) => name));
  return `${perfect ? 'perfect ' : ''}${text}${alias ? ` as ${formatName(alias.name)}` : ''}`;
}

function selection(structure: NamedGraph, node: number): Row {
  const { graph } = structure;
  const why =
    graph.degree(node, NEIGHBOUR) > 0 ? 'an end of a -- edge' : 'an ancestor of what is selected on';
  return {
    label: 'Selection-adjacent',
    text: selectionAdjacent(withSelection(structure))[node] ? [`yes, as ${why}`] : [],
  };
}
