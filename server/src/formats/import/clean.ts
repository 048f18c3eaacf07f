import { type NumberedView, numbering, type Numbering, type ViewData, type Warn } from '../view-data';
import { attributeSize, checkLimit, ImportError, inOrder } from './reader';
import { listed } from '../../base/wording';
import type { EdgeData, NodeData } from '../../protocol/protocol';
import { excerpt } from '../../syntax/fixes';
import { formatName } from '../../syntax/text/names';
import { namer } from '../shared/renaming';
import { hasCircle } from '../../protocol/edges';
import { withoutRepeats } from './parallel-edges';

type Attributes = NodeData['attributes'];

const UNUSUAL = /[^ -~]/;

/** The nearest text that a `.cgraph` file can hold, and gives back unchanged. */
export const writable = (text: string): string =>
  !UNUSUAL.test(text)
    ? text
    : text
        .replace(/\r\n?|\n/g, ' ')
        .replace(/\p{Cs}/gu, '\ufffd')
        .normalize();

/** A name or an attribute that a file states once may be written for every edge. */
export function checkExpandedSize(graphs: readonly ViewData[]): void {
  let size = 0;
  const add = (length: number, attributes: Attributes): void => {
    for (const key in attributes) size += attributeSize(key, attributes[key]);
    checkLimit('expanded', (size += length));
  };
  for (const { nodes, edges } of graphs) {
    for (const { name, attributes } of nodes) add(name.length, attributes);
    for (const { from, to, attributes } of edges) add(from.length + to.length, attributes);
  }
}

/** The graph without what would be an error in `.cgraph` text. Each change of meaning gets a warning. */
export function clean(graph: NumberedView, warn: Warn): NumberedView {
  const numbers = graph.numbers ?? numbering(graph.nodes, graph.edges);
  if (numbers.names.length === 0) warn('the graph has no nodes');
  checkLimit('nodes', numbers.names.length);
  const renamed = newNames(numbers.names, warn);
  const nameOf = (name: string): string => renamed.get(name) ?? name;
  const altered = new Set<string>();
  const withCleanAttributes = <Item extends NodeData | EdgeData>(item: Item): Item =>
    item.attributes ? { ...item, attributes: cleanAttributes(item.attributes, altered) } : item;
  let nodes = distinctNodes(graph.nodes, numbers).map(withCleanAttributes);
  let edges = distinctEdges(graph, numbers, warn).map(withCleanAttributes);
  if (renamed.size > 0) {
    nodes = nodes.map((node) => ({ ...node, name: nameOf(node.name) }));
    edges = edges.map((edge) => ({ ...edge, from: nameOf(edge.from), to: nameOf(edge.to) }));
  }
  checkLimit('edges', edges.length);
  tell(warn, 'these attributes cannot be written as they are, so they changed', [...altered].map(shown));
  const experiments = graph.experiments.map((each) => ({ ...each, target: each.target.map(nameOf) }));
  const isWhole = renamed.size === 0 && edges.length === graph.edges.length;
  const ofNode = new Int32Array(nodes.length).map((_, place) => place);
  const kept = isWhole ? { ...numbers, ofNode } : undefined;
  return { ...graph, nodes: settleRoles(nodes, warn), edges, experiments, numbers: kept };
}

const shown = (name: string): string => excerpt(JSON.stringify(name));

function tell(warn: Warn, message: string, examples: readonly string[]): void {
  if (examples.length > 0) warn(`${message}: ${listed(examples, 10)}`);
}

/** Each node once, with those that only an edge names. */
function distinctNodes(nodes: readonly NodeData[], { names, ofNode }: Numbering): NodeData[] {
  const distinct: NodeData[] = [];
  nodes.forEach((node, place) => {
    const known = distinct.at(ofNode[place]);
    const roles = known && inOrder([...known.roles, ...node.roles]);
    distinct[ofNode[place]] = roles
      ? { ...node, roles, attributes: { ...known.attributes, ...node.attributes } }
      : node;
  });
  return distinct.concat(names.slice(distinct.length).map((name) => ({ name, roles: [] })));
}

/** Names that need no change keep theirs, so two nodes never become one. */
function newNames(names: readonly string[], warn: Warn): Map<string, string> {
  const unwritable = new Set(names.filter((name) => name === '' || writable(name) !== name));
  const free = namer(unwritable.size === 0 ? [] : names.filter((name) => !unwritable.has(name)));
  const renamed = new Map([...unwritable].map((name) => [name, free(writable(name) || 'unnamed')]));
  const changed = [...renamed].filter(([old, name]) => old.normalize() !== name);
  tell(
    warn,
    'renamed nodes whose names are empty, have a line break, or differ from another only in their encoding',
    changed.map(([old, name]) => `${shown(old)} to ${shown(name)}`),
  );
  return renamed;
}

function distinctEdges(graph: ViewData, numbers: Numbering, warn: Warn): EdgeData[] {
  const text = ({ from, kind, to }: EdgeData): string =>
    `${excerpt(formatName(from))} ${kind} ${excerpt(formatName(to))}`;
  const circled = graph.kind !== 'pag' && graph.edges.find(hasCircle);
  if (circled) throw new ImportError(`the edge ${text(circled)} has a circle, which only a pag can hold`);
  const [loops, repeats] = [new Set<string>(), new Set<string>()];
  const distinct = withoutRepeats(graph.edges, numbers, (edge) => {
    if (edge.from !== edge.to) repeats.add(text(edge));
  }).filter((edge) => edge.from !== edge.to || !loops.add(text(edge)));
  tell(warn, 'dropped self-loops, which a graph cannot have', [...loops]);
  tell(warn, 'repeated edges count once, with the last value of each attribute', [...repeats]);
  return distinct;
}

function cleanAttributes(attributes: Attributes, altered: Set<string>): Attributes {
  const entries = Object.entries(attributes ?? {});
  if (entries.length === 0) return undefined;
  const free = namer([]);
  return Object.fromEntries(
    entries.map(([key, value]) => {
      const entry = [free(writable(key) || 'unnamed'), writable(value)] as const;
      if (entry[0] !== key.normalize() || entry[1] !== value.normalize()) altered.add(key);
      return entry;
    }),
  );
}

function settleRoles(nodes: readonly NodeData[], warn: Warn): NodeData[] {
  const clashes = ({ roles }: NodeData): boolean => roles.includes('latent') && roles.includes('selection');
  const names = nodes.filter(clashes).map(({ name }) => shown(name));
  tell(warn, 'a selection node cannot also be latent, so these are selection nodes alone', names);
  return nodes.map((node) =>
    clashes(node) ? { ...node, roles: node.roles.filter((role) => role !== 'latent') } : node,
  );
}
