/** cgraph's own JSON. Each field is checked, and a fault is named by its path. */
import { BLOCK_KINDS } from '../shared/block-kind';
import { EDGE_KINDS } from '../../protocol/edges';
import type { EdgeData, ExperimentData, NodeData } from '../../protocol/protocol';
import { ROLE_WORDS } from '../../syntax/keywords';
import type { ViewData } from '../view-data';
import { checkLimit, ImportError, type ParsedFile } from '../import/reader';
import { isNodeLink, nodeLinkGraph } from '../node-link/read';
import { expected, fields, type Fields, list, parseJson } from './fields';

/** What `export --to json` writes, a list of such graphs, or all of `list members --json`. */
export function readJson(text: string): ParsedFile {
  const parsed = parseJson(text);
  const root = Array.isArray(parsed) ? { items: parsed } : fields(parsed, 'the file');
  if (isNodeLink(root)) return nodeLinkGraph(root);
  checkVersion(root);
  const reader = new GraphReader();
  const graphs =
    'items' in root
      ? list(root.items, 'items', (item, at) => reader.graph(item, `${at}.`))
      : [reader.graph(root, '')];
  const warnings = [];
  if (root.complete === false) warnings.push({ message: 'this list of graphs was cut short' });
  if (reader.unknown.size > 0)
    warnings.push({ message: `dropped the fields ${[...reader.unknown].join(', ')}` });
  return { graphs, warnings };
}

function checkVersion({ version = 1 }: Fields): void {
  if (version === 1) return;
  if (typeof version !== 'number' || version < 1) throw expected('version', 'the number 1');
  throw new ImportError(`it has version ${version} of the JSON format, so it needs a newer cgraph`);
}

class GraphReader {
  /** The fields that the format does not have. */
  readonly unknown = new Set<string>();

  graph(value: unknown, at: string): ViewData {
    const known = ['version', 'name', 'kind', 'direction', 'nodes', 'edges', 'experiments', 'notes'];
    const graph = this.fields(value, at.slice(0, -1), known);
    checkVersion(graph);
    if (!('nodes' in graph && 'edges' in graph)) {
      throw new ImportError(
        "it is not cgraph's JSON, in which a graph has the lists `nodes` and `edges`: save another tool's graph as GML, DOT, Tetrad text or an edge list",
      );
    }
    for (const key of ['nodes', 'edges'] as const)
      if (Array.isArray(graph[key])) checkLimit(key, graph[key].length);
    const nodes = list(graph.nodes, `${at}nodes`, this.node);
    const edges = list(graph.edges, `${at}edges`, this.edge);
    const plain = nodes.filter(({ experiment }) => !experiment);
    return {
      name: string(graph.name ?? '', `${at}name`),
      kind: choice(graph.kind ?? 'graph', `${at}kind`, BLOCK_KINDS),
      ...(graph.direction !== undefined && {
        direction: choice(graph.direction, `${at}direction`, ['down', 'right'] as const),
      }),
      nodes: plain,
      edges: withoutOmegaEdges(nodes, edges),
      experiments: [
        ...list(graph.experiments ?? [], `${at}experiments`, this.experiment),
        ...nodes.flatMap(({ experiment }) => experiment ?? []),
      ],
      notes: list(graph.notes ?? [], `${at}notes`, string),
    };
  }

  private readonly node = (value: unknown, at: string): NodeData => {
    const node = this.fields(value, at, ['name', 'roles', 'attributes', 'experiment', 'doublyIntervened']);
    return {
      name: string(node.name, `${at}.name`),
      roles: list(node.roles ?? [], `${at}.roles`, (role, place) => choice(role, place, ROLE_WORDS)),
      attributes: attributes(node.attributes, at),
      experiment: node.experiment ? this.experiment(node.experiment, `${at}.experiment`) : undefined,
    };
  };

  private readonly edge = (value: unknown, at: string): EdgeData => {
    const edge = this.fields(value, at, ['from', 'kind', 'to', 'attributes']);
    return {
      from: string(edge.from, `${at}.from`),
      kind: choice(edge.kind, `${at}.kind`, EDGE_KINDS),
      to: string(edge.to, `${at}.to`),
      attributes: attributes(edge.attributes, at),
    };
  };

  private readonly experiment = (value: unknown, at: string): ExperimentData => {
    const {
      target,
      perfect = false,
      alias,
      cost,
    } = this.fields(value, at, ['target', 'perfect', 'alias', 'cost']);
    if (typeof perfect !== 'boolean') throw expected(`${at}.perfect`, 'true or false');
    if (cost !== undefined && !(typeof cost === 'number' && cost >= 0 && cost < Infinity))
      throw expected(`${at}.cost`, 'a finite number, 0 or more');
    return {
      target: list(target, `${at}.target`, string),
      perfect,
      alias: alias === undefined ? undefined : string(alias, `${at}.alias`),
      cost,
    };
  };

  private fields(value: unknown, at: string, known: readonly string[]): Fields {
    const object = fields(value, at);
    for (const key of Object.keys(object)) if (!known.includes(key)) this.unknown.add(key);
    return object;
  }
}

/** An ω node becomes its experiment again, which stands for its edges too. */
function withoutOmegaEdges(nodes: readonly NodeData[], edges: readonly EdgeData[]): EdgeData[] {
  const omegas = nodes.filter(({ experiment }) => experiment);
  const targets = new Map(omegas.map(({ name, experiment }) => [name, new Set(experiment!.target)]));
  return edges.filter(({ from, kind, to }) => {
    if (!targets.has(from) && !targets.has(to)) return true;
    if (kind === '->' && targets.get(from)?.has(to)) return false;
    throw new ImportError(`the edge ${from} ${kind} ${to} does not lead from an experiment to its target`);
  });
}

function string(value: unknown, at: string): string {
  if (typeof value !== 'string') throw expected(at, 'a string');
  return value;
}

function choice<Choice extends string>(value: unknown, at: string, choices: readonly Choice[]): Choice {
  if (!choices.includes(value as Choice)) throw expected(at, `one of ${choices.join(', ')}`);
  return value as Choice;
}

function attributes(value: unknown, at: string): NodeData['attributes'] {
  if (value === undefined) return undefined;
  const entries = Object.entries(fields(value, `${at}.attributes`));
  return Object.fromEntries(entries.map(([key, text]) => [key, string(text, `${at}.attributes.${key}`)]));
}
