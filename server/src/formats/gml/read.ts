/** GML. parser.ts reads its nested lists, and this file makes nodes and edges of them. */
import type { EdgeData, NodeData } from '../../protocol/protocol';
import { type NumberedView, numbering } from '../view-data';
import { namer } from '../shared/renaming';
import { kindOfDrawing, takeLatent } from '../import/drawn-graph';
import { edgeWithMarks, type EndMark } from '../../protocol/edges';
import { type GmlList, listsOf, parseGml, textOf } from './parser';
import { ImportError, type ParsedFile, withAttributes } from '../import/reader';
import { lineAt, Remarks } from '../import/text-cursor';

const DROPPED = 'dropped %s, which a causal graph has no place for';
const READ_IN_GRAPH = ['node', 'edge', 'directed', 'multigraph', 'name', 'label', 'id'];

export function readGml(text: string): ParsedFile {
  const file = parseGml(text);
  const remarks = new Remarks(text);
  const creator = textOf(file, 'Creator') ?? '';
  const graphs = listsOf(file, 'graph').map((graph) => new GmlReader(text, creator, remarks).read(graph));
  if (graphs.length === 0) throw new ImportError('found no `graph [ … ]`, so this is not GML');
  return { graphs, warnings: remarks.warnings() };
}

class GmlReader {
  /** By id. */
  private readonly names = new Map<string, string>();

  constructor(
    private readonly text: string,
    private readonly creator: string,
    private readonly remarks: Remarks,
  ) {}

  read(graph: GmlList): NumberedView {
    for (const [key] of graph.entries) if (!READ_IN_GRAPH.includes(key)) this.remarks.add(DROPPED, key);
    const edgeLists = listsOf(graph, 'edge');
    const nodes = this.nodes(this.withoutGroups(listsOf(graph, 'node'), edgeLists));
    const directed = this.isDirected(graph);
    if (directed === undefined && edgeLists.some((edge) => this.isDirected(edge) === undefined))
      this.remarks.add(
        'GML is undirected unless it says otherwise: add `directed 1` if the edges are arrows',
      );
    // yEd calls every graph directed, and leaves out the arrow of a plain line.
    const plainLines = /yfiles/i.test(this.creator) && edgeLists.some((edge) => drawnMarks(edge));
    const edges = edgeLists.map((edge) => {
      const isArrow = this.isDirected(edge) ?? (directed && !plainLines);
      return this.edge(edge, drawnMarks(edge) ?? ['tail', isArrow ? 'arrow' : 'tail']);
    });
    const name = textOf(graph, 'name') || textOf(graph, 'label') || 'main';
    const numbers = numbering(nodes, edges);
    const kind = kindOfDrawing(edges, numbers, this.remarks);
    return { name, kind, nodes, edges, numbers, experiments: [] };
  }

  /** Gephi says so for each edge of a mixed graph. */
  private isDirected(list: GmlList): boolean | undefined {
    const stated = textOf(list, 'directed');
    if (stated === undefined) return undefined;
    if (/^([01]|true|false)$/i.test(stated)) return /^[1t]/i.test(stated);
    return this.fail(list, `\`directed\` must be 0 or 1, but is \`${stated}\``);
  }

  private withoutGroups(nodes: readonly GmlList[], edges: readonly GmlList[]): GmlList[] {
    const joined = new Set(edges.flatMap((edge) => [textOf(edge, 'source'), textOf(edge, 'target')]));
    return nodes.filter((node) => {
      if (textOf(node, 'isGroup') !== '1' || joined.has(textOf(node, 'id'))) return true;
      this.remarks.add('dropped the grouping into %s', textOf(node, 'label'), node.at);
      return false;
    });
  }

  private nodes(lists: readonly GmlList[]): NodeData[] {
    // networkx knows a node by its label, and igraph by its name.
    const keys = /igraph/i.test(this.creator) ? ['name', 'label'] : ['label', 'name'];
    const wanted = lists.map((list) => {
      // A node that no edge names needs no id.
      const id = textOf(list, 'id');
      const key = keys.find((key) => textOf(list, key));
      const drawn = listsOf(list, 'LabelGraphics').map((label) => textOf(label, 'text'));
      const label = (key ? textOf(list, key) : drawn.find(Boolean))?.replaceAll('\n', ' ') || id;
      if (label === undefined) this.fail(list, 'this node has neither an `id` nor a `label`');
      return { list, id, key, label };
    });
    const free = namer(wanted.map(({ label }) => label));
    const taken = new Set<string>();
    return wanted.map(({ list, id, key, label }) => {
      if (id !== undefined && this.names.has(id)) this.fail(list, `two nodes have the id \`${id}\``);
      const name = !taken.has(label) ? label : free(id === undefined ? label : `${label}_${id}`);
      if (name !== label) this.remarks.add('nodes that share a label stay apart, as %s', name, list.at);
      taken.add(name);
      if (id !== undefined) this.names.set(id, name);
      const attributes = this.attributes(list, ['id', 'gid', key]);
      if (attributes.get('label') === name) attributes.delete('label');
      const [x, y] = ['x', 'y'].map((axis) => Number(textOf(listsOf(list, 'graphics')[0], axis)));
      if (Number.isFinite(x + y)) attributes.set('pos', `${x},${y}`);
      const roles = takeLatent(name, attributes, this.remarks) ? (['latent'] as const) : [];
      return withAttributes({ name, roles }, attributes);
    });
  }

  private edge(list: GmlList, [atFrom, atTo]: readonly [EndMark, EndMark]): EdgeData {
    const [from, to] = ['source', 'target'].map((key) => {
      const id = textOf(list, key) ?? this.fail(list, `this edge has no \`${key}\``);
      return (
        this.names.get(id) ?? this.fail(list, `this edge's ${key} is \`${id}\`, but no node has that id`)
      );
    });
    const attributes = this.attributes(list, ['source', 'target', 'id', 'key', 'directed']);
    return withAttributes(edgeWithMarks(from, atFrom, atTo, to), attributes);
  }

  private attributes({ entries }: GmlList, used: readonly (string | undefined)[]): Map<string, string> {
    const attributes = new Map<string, string>();
    const seen = new Set<string>();
    for (const [key, value] of entries) {
      if (used.includes(key)) continue;
      // networkx writes a Python list by repeating its key.
      if (typeof value !== 'string' || seen.has(key)) {
        attributes.delete(key);
        this.remarks.add(key === 'graphics' ? 'dropped the styling in %s' : DROPPED, key);
      } else if (value) attributes.set(key, value);
      seen.add(key);
    }
    return attributes;
  }

  private fail({ at }: GmlList, message: string): never {
    throw new ImportError(message, lineAt(this.text, at));
  }
}

/** The marks at the source and at the target, if an editor drew any. */
function drawnMarks(edge: GmlList): [EndMark, EndMark] | undefined {
  const [graphics] = listsOf(edge, 'graphics');
  const arrow = textOf(graphics, 'arrow');
  if (arrow) return [/first|both/.test(arrow) ? 'arrow' : 'tail', /last|both/.test(arrow) ? 'arrow' : 'tail'];
  const [source, target] = [textOf(graphics, 'sourceArrow'), textOf(graphics, 'targetArrow')];
  return source || target ? [markOf(source), markOf(target)] : undefined;
}

const markOf = (shape = 'none'): EndMark =>
  shape === 'none' ? 'tail' : shape === 'transparent_circle' ? 'circle' : 'arrow';
