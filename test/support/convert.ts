// Between the oracle's graphs, the engine's graphs and text. Node i of the engine is `graph.nodes[i]`.
import { GraphBuilder } from '../../server/src/graph/builder';
import {
  CHILD,
  LATENT,
  type MixedGraph,
  NEIGHBOUR,
  type Nodes,
  PARENT,
  type Path,
  type Relation,
  SELECTION,
  SPOUSE,
} from '../../server/src/graph/mixed-graph';
import { type IGraph, intervene } from '../../server/src/theory/intervention/i-graph';
import { hasTwoReadings } from '../../server/src/theory/reading/causal-graph';
import type { Edge, EdgeKind, Graph, Path as NamedPath, Targets } from '../oracle';

const RELATION_OF = { '->': CHILD, '<->': SPOUSE, '--': NEIGHBOUR } as const;

export function toEngine(graph: Graph): MixedGraph {
  const index = new Map(graph.nodes.map((name, node) => [name, node]));
  const builder = new GraphBuilder();
  for (const [from, kind, to] of graph.edges)
    builder.add(index.get(from)!, RELATION_OF[kind], index.get(to)!);
  const status = new Uint8Array(graph.nodes.length);
  for (const name of graph.latent) status[index.get(name)!] = LATENT;
  for (const name of graph.selection) status[index.get(name)!] = SELECTION;
  return builder.build(status);
}

export function toIGraph(graph: Graph, targets: Targets): IGraph {
  return intervene(
    toEngine(graph),
    targets.map((target) => numbersOf(graph, target)),
  );
}

export function fromEngine(graph: MixedGraph, names: readonly string[]): Graph {
  const edges: Edge[] = [];
  graph.forEachEdge((from, relation, to) => edges.push(namedEdge(names[from], relation, names[to])));
  const named = (nodes: readonly number[]): string[] => nodes.map((node) => names[node]);
  return { nodes: names, edges, latent: named(graph.latent), selection: named(graph.selection) };
}

export const numbersOf = (graph: Graph, names: Iterable<string>): number[] =>
  Array.from(names, (name) => graph.nodes.indexOf(name));

export const namesOf = (graph: Graph, nodes: Nodes): string[] =>
  Array.from(nodes, (node) => graph.nodes[node]);

export function namedPath(graph: Graph, path: Path): NamedPath {
  const nodes = namesOf(graph, path.nodes);
  return { nodes, edges: path.steps.map((step, i) => namedEdge(nodes[i], step, nodes[i + 1])) };
}

function namedEdge(from: string, relation: Relation, to: string): Edge {
  if (relation === PARENT) return [to, '->', from];
  return [from, relation === CHILD ? '->' : relation === SPOUSE ? '<->' : '--', to];
}

/** Reads `a -> b <- c; c <-> d; latent c; e`, with spaces between all words. Nodes are sorted by name. */
export function graphOf(text: string): Graph {
  const nodes = new Set<string>();
  const edges: Edge[] = [];
  const roles = { latent: [] as string[], selection: [] as string[] };
  for (const statement of text.split(';')) {
    const words = statement.trim().split(/\s+/);
    if (words[0] === 'latent' || words[0] === 'selection') {
      roles[words[0]].push(...words.slice(1));
      for (const name of words.slice(1)) nodes.add(name);
      continue;
    }
    for (let i = 0; i < words.length; i += 2) nodes.add(words[i]);
    for (let i = 1; i < words.length; i += 2) {
      const [from, kind, to] = words.slice(i - 1, i + 2);
      edges.push(kind === '<-' ? [to, '->', from] : [from, kind as EdgeKind, to]);
    }
  }
  return { nodes: [...nodes].sort(), edges, ...roles };
}

/** The block that is read by m-separation, as the oracle reads a graph: `graph` wherever the two agree. */
export const literalKeyword = (graph: Graph): 'graph' | 'lmg' =>
  hasTwoReadings(toEngine(graph)) ? 'lmg' : 'graph';

/** A `.cgraph` block. The nodes' names need no quotes. */
export function toText(graph: Graph, name: string, keyword: string = literalKeyword(graph)): string {
  const joined = new Set(graph.edges.flatMap(([from, , to]) => [from, to]));
  const lines = [
    ...graph.nodes.filter((v) => !joined.has(v)),
    ...graph.edges.map((edge) => edge.join(' ')),
    ...graph.latent.map((v) => `latent ${v}`),
    ...graph.selection.map((v) => `selection ${v}`),
  ];
  return `${keyword} ${name} {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
}

/** One `intervene` line for each target. */
export const targetsToText = (targets: Targets): string =>
  targets.map((target) => `intervene <${target.join(',')}>\n`).join('');
