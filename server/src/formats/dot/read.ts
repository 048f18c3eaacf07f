/** Graphviz DOT. parser.ts reads the drawing, and this file gives it its causal meaning. */
import { BLOCK_KINDS } from '../shared/block-kind';
import { decodeHTMLStrict } from 'entities/lib/decode.js';
import type { EdgeData, NodeData } from '../../protocol/protocol';
import { ROLE_WORDS } from '../../syntax/keywords';
import { flipPosition, OWN, STRUCTURAL, STYLING } from './attributes';
import { type NumberedView, numbering, type Numbering, type ViewData } from '../view-data';
import { type DotEdge, type DotGraph, type DotNode, parseDot } from './parser';
import type { DotAttributes, DotId } from './tokens';
import { isCalledLatent, kindOfDrawing, takeLatent } from '../import/drawn-graph';
import { edgeWithMarks, type EndMark, hasCircle } from '../../protocol/edges';
import { inOrder, type ParsedFile, withAttributes } from '../import/reader';
import { Remarks } from '../import/text-cursor';

const DIRECTIONS = ['forward', 'back', 'both', 'none'];
const DROPPED = 'dropped the styling (%s)';

type Part = Pick<DotGraph, 'nodes' | 'edges'>;

export function readDot(text: string): ParsedFile {
  const remarks = new Remarks(text);
  const graphs = parseDot(text, remarks).map((graph) => new DotReader(graph, remarks).read());
  return { graphs, warnings: remarks.warnings() };
}

class DotReader {
  /** Our own export states its kind, and nothing in it needs a convention to be understood. */
  private readonly statedKind: ViewData['kind'] | undefined;

  constructor(
    private readonly graph: DotGraph,
    private readonly remarks: Remarks,
  ) {
    this.statedKind = BLOCK_KINDS.find((kind) => kind === graph.attributes.get(OWN.kind)?.text);
  }

  read(): NumberedView {
    const { graph, remarks, statedKind } = this;
    const visible = this.visiblePart();
    const names = this.names(visible.nodes);
    const nodes = visible.nodes.map((node) => this.node(node, names[node.index]));
    const edges = visible.edges.map((edge) =>
      this.edge(edge, names[edge.tail.index], names[edge.head.index]),
    );
    const isRight = graph.attributes.get('rankdir')?.text.toUpperCase() === 'LR';
    for (const key of statedKind ? [] : graph.attributes.keys())
      if (key !== 'rankdir' || !isRight) remarks.add(DROPPED, key);
    const numbers = this.numbers(visible, nodes, edges);
    const circles = edges.some(hasCircle);
    const kind = statedKind && !circles ? statedKind : kindOfDrawing(edges, numbers, remarks);
    return {
      name: graph.name || 'main',
      kind,
      ...(isRight && { direction: 'right' }),
      nodes,
      edges,
      numbers,
      experiments: [],
    };
  }

  /** From the parser's numbers, which spares looking up each end again. An edge may have been turned round. */
  private numbers(visible: Part, nodes: readonly NodeData[], edges: readonly EdgeData[]): Numbering {
    const { names, ofNode } = numbering(nodes, []);
    const byIndex = new Int32Array(this.graph.nodes.length);
    visible.nodes.forEach(({ index }, place) => (byIndex[index] = ofNode[place]));
    const [from, to] = [new Int32Array(edges.length), new Int32Array(edges.length)];
    visible.edges.forEach(({ tail, head }, place) => {
      const isTurned = edges[place].from !== names[byIndex[tail.index]];
      from[place] = byIndex[(isTurned ? head : tail).index];
      to[place] = byIndex[(isTurned ? tail : head).index];
    });
    return { names, ofNode, from, to };
  }

  /** Invisible things are there to steer the layout. */
  private visiblePart(): Part {
    const joined = new Uint8Array(this.graph.nodes.length);
    const edges = this.graph.edges.filter(({ tail, head, attributes, at }) => {
      if (!isInvisible(attributes)) return (joined[tail.index] = joined[head.index] = 1);
      this.remarks.add('dropped the invisible edges %s', `${tail.id} -> ${head.id}`, at);
      return false;
    });
    const nodes = this.graph.nodes.filter((node) => {
      // Some versions of pydot take the file's last line end for a node.
      if (joined[node.index] || (!isInvisible(node.attributes) && (this.statedKind || node.id !== '\\n')))
        return true;
      this.remarks.add('dropped the invisible nodes %s', node.id, node.at);
      return false;
    });
    return { nodes, edges };
  }

  /** Of all nodes. Programs number theirs and put the names in labels, or as igraph does, in `name`. */
  private names(visible: readonly DotNode[]): string[] {
    const { nodes } = this.graph;
    if (!this.statedKind && visible.every(({ id }) => /^\d+$/.test(id))) {
      const labels = nodes.map(
        ({ id, attributes }) => labelOf(attributes, id) || textOf(attributes, 'name') || id,
      );
      if (new Set(visible.map(({ index }) => labels[index])).size === visible.length) return labels;
      this.remarks.add('some nodes share a label, so all are named by their numbers');
    }
    return nodes.map(({ id, attributes }) => textOf(attributes, OWN.name) || id);
  }

  private node({ id, at, attributes: source }: DotNode, name: string): NodeData {
    if (source.size === 0 && !isCalledLatent(name)) return { name, roles: inOrder([]) };
    const attributes = this.plainAttributes(source, id);
    if (attributes.get('label') === name) attributes.delete('label');
    if (attributes.get('name') === name && !this.statedKind) attributes.delete('name');
    const stated = source.get(OWN.roles)?.text.split(' ') ?? [];
    for (const role of ROLE_WORDS)
      if (attributes.get(role)?.toLowerCase() === 'true' && attributes.delete(role)) stated.push(role);
    if ((!this.statedKind || attributes.has('observed')) && takeLatent(name, attributes, this.remarks))
      stated.push('latent');
    const roles = inOrder(stated);
    if (!this.statedKind && !roles.includes('latent') && hasStyle(source, /dashed|dotted|invis/))
      this.remarks.add('read %s as observed, whatever the outline: add `latent` if not measured', name, at);
    const pos = source.get('pos')?.text;
    const flipped = pos && flipPosition(pos);
    if (flipped) attributes.set('pos', flipped);
    else if (pos) this.remarks.add('dropped the position of %s, which is not two numbers', name, at);
    return withAttributes({ name, roles }, withProtected(attributes, source));
  }

  private edge({ attributes: source, at }: DotEdge, from: string, to: string): EdgeData {
    if (source.size === 0) return { from, kind: this.graph.directed ? '->' : '--', to };
    const remark = (message: string): void => this.remarks.add(message, `${from} -> ${to}`, at);
    const stated = source.get('dir')?.text ?? '';
    if (stated && !DIRECTIONS.includes(stated))
      remark('ignored the `dir` of %s, as Graphviz does: write `forward`, `back`, `both` or `none`');
    const dir = DIRECTIONS.includes(stated) ? stated : this.graph.directed ? 'forward' : 'none';
    let isBarred = false;
    const mark = (key: string, drawn: boolean): EndMark => {
      const shape = source.get(key)?.text;
      if (shape === 'none') return 'tail';
      if (!drawn) {
        if (shape && (!stated || shape === 'odot'))
          remark(`ignored the \`${key}\` of %s, as Graphviz does: add \`dir=both\` if it is meant`);
        return 'tail';
      }
      if (shape === 'odot') return 'circle';
      if (shape === 'tee') isBarred = true;
      else if (shape && !/normal|vee|open|empty/.test(shape))
        this.remarks.add('read the arrow shape %s as a plain arrowhead', shape, at);
      return 'arrow';
    };
    const atFrom = mark('arrowtail', dir === 'back' || dir === 'both');
    const edge = edgeWithMarks(from, atFrom, mark('arrowhead', dir === 'forward' || dir === 'both'), to);
    if (!this.statedKind && edge.kind === '--' && hasStyle(source, /dashed|dotted/))
      remark('read the dashed line %s as undirected: add `dir=both` if it means confounding');
    const attributes = this.plainAttributes(source);
    if (isBarred) attributes.set('sign', '-');
    return withAttributes(edge, withProtected(attributes, source));
  }

  private plainAttributes(source: DotAttributes, id?: string): Map<string, string> {
    const attributes = new Map<string, string>();
    for (const [key, value] of source) {
      if (key === 'pos' || key.startsWith(OWN.prefix) || STRUCTURAL.has(key)) continue;
      if (STYLING.has(key)) {
        if (!this.statedKind) this.remarks.add(DROPPED, key);
      } else if (value.text || this.statedKind)
        attributes.set(key, key === 'label' ? labelOf(source, id) : valueOf(value));
    }
    return attributes;
  }
}

const hasStyle = (attributes: DotAttributes, style: RegExp): boolean =>
  attributes.has('style') && style.test(attributes.get('style')!.text);

const isInvisible = (attributes: DotAttributes): boolean => hasStyle(attributes, /invis/);

const valueOf = ({ text }: DotId): string => text.replaceAll('\\\\', '\\');

const textOf = (attributes: DotAttributes, key: string): string | undefined =>
  attributes.has(key) ? valueOf(attributes.get(key)!) : undefined;

function withProtected(attributes: Map<string, string>, source: DotAttributes): Map<string, string> {
  for (const [key, value] of source)
    if (key.startsWith(OWN.attribute)) attributes.set(key.slice(OWN.attribute.length), valueOf(value));
  return attributes;
}

/** The text that Graphviz draws, on one line. */
function labelOf(attributes: DotAttributes, id = ''): string {
  const label = attributes.get('label');
  if (!label) return '';
  if (label.text === '\\N') return id;
  if (label.form === 'html') {
    const words = label.text.replace(/<(?:br|\/td)\b[^<>]*>/gi, ' ').replace(/<[^<>]*>/g, '');
    return decodeHTMLStrict(words.replace(/\s+/g, ' ').trim());
  }
  const drawn = label.text.replace(/\\([\\Nnlr])|\n/g, (_, escaped) =>
    escaped === '\\' ? '\\' : escaped === 'N' ? id : '\n',
  );
  return decodeHTMLStrict(drawn.split('\n').filter(Boolean).join(' '));
}
