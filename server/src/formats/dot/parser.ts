/** DOT's grammar and scoping. The parsers on npm refuse legal files: `"a" + "b"`, `a, b -> c`, `{a -> b} -> c`. */
import { attributeSize, checkLimit } from '../import/reader';
import { type DotAttributes, type DotId, keyword, takeId, takeName } from './tokens';
import { type Remarks, TextCursor } from '../import/text-cursor';
import { mayBeOneName } from '../import/split-names';

export interface DotNode {
  readonly id: string;
  /** Its place among the graph's nodes. */
  readonly index: number;
  readonly at: number;
  attributes: DotAttributes;
}

export interface DotEdge {
  readonly tail: DotNode;
  readonly head: DotNode;
  readonly at: number;
  attributes: DotAttributes;
}

export interface DotGraph {
  readonly name?: string;
  readonly directed: boolean;
  readonly attributes: DotAttributes;
  readonly nodes: readonly DotNode[];
  readonly edges: readonly DotEdge[];
}

type Defaults = Record<'graph' | 'node' | 'edge', DotAttributes>;

/** A graph or subgraph. A named one can be opened again, and goes on where it left off. */
interface Scope {
  readonly members: Set<DotNode>;
  readonly children: Map<string, Scope>;
  readonly own: Defaults;
}

/** A list of nodes, or the members of a subgraph. */
type Operand = DotNode[] | Set<DotNode>;

const sizeOf = (nodes: Operand): number => (Array.isArray(nodes) ? nodes.length : nodes.size);

const NONE: DotAttributes = new Map();
const [STRICT, GRAPH, SUBGRAPH, DEFAULTS] = ['strict', 'digraph|graph', 'subgraph', 'graph|node|edge'].map(
  keyword,
);
const QUOTE_IT =
  'a name needs quotes if it is a keyword or has other characters than letters, digits and `_`';

const newScope = (): Scope => ({
  members: new Set(),
  children: new Map(),
  own: { graph: NONE, node: NONE, edge: NONE },
});

export function parseDot(text: string, remarks: Remarks): DotGraph[] {
  const cursor = new TextCursor(text, ['//', '#']);
  const graphs: DotGraph[] = [];
  const expansion = new Expansion();
  do {
    checkLimit('graphs', graphs.push(new GraphParser(cursor, remarks, expansion).graph()));
    cursor.accept(';');
  } while (!cursor.done);
  return graphs;
}

class GraphParser {
  private readonly nodes = new Map<string, DotNode>();
  private readonly edges: DotEdge[] = [];
  /** The edges that a later statement can restate: those of a strict graph, and those with a `key`. */
  private readonly named = new Map<string, DotEdge>();
  /** The scopes that are open, from the root inwards. */
  private readonly open: Scope[] = [];
  private strict = false;
  private directed = false;

  constructor(
    private readonly cursor: TextCursor,
    private readonly remarks: Remarks,
    private readonly expansion: Expansion,
  ) {}

  graph(): DotGraph {
    const { cursor } = this;
    this.strict = cursor.take(STRICT) !== undefined;
    const kind = cursor.take(GRAPH) ?? cursor.expected('`digraph` or `graph`');
    this.directed = kind.toLowerCase() === 'digraph';
    const name = takeId(cursor)?.text;
    const root = newScope();
    this.body(root, root.own);
    const { directed, nodes, edges } = this;
    return { name, directed, attributes: root.own.graph, nodes: [...nodes.values()], edges };
  }

  private body(scope: Scope, outer: Defaults): void {
    const { cursor, open } = this;
    const start = cursor.at;
    if (!cursor.accept('{')) cursor.expected('`{`', QUOTE_IT);
    checkLimit('nesting', open.push(scope));
    const { merged } = this.expansion;
    const { node, edge } = scope.own;
    const defaults = { graph: NONE, node: merged(outer.node, node), edge: merged(outer.edge, edge) };
    let previous: ReturnType<GraphParser['statement']>;
    while (!cursor.accept('}')) {
      if (cursor.done) cursor.fail('this `{` is never closed: add `}`', start);
      const { at, end } = cursor;
      const current = cursor.accept(';') ? undefined : this.statement(scope, defaults);
      if (previous && current) this.checkGap(end, at, [previous, current]);
      previous = current;
    }
    open.pop();
  }

  /** `IL-6 -> a` and `a -> two words` are legal, and each is two statements. */
  private checkGap(end: number, at: number, [left, right]: readonly ('node' | 'edge')[]): void {
    const { text } = this.cursor;
    if (end < at && !((left === 'edge' || right === 'edge') && /^[ \t]+$/.test(text.slice(end, at)))) return;
    const before = /[\p{L}\p{N}_.]+$/u.exec(text.slice(Math.max(0, end - 30), end));
    const after = /^-?[\p{L}\p{N}_.]+/u.exec(text.slice(at, at + 30));
    if (!before || !after) return;
    if (end < at && left === right && !mayBeOneName(before[0], after[0])) return;
    const example = before[0] + text.slice(end, at) + after[0];
    this.remarks.add('read %s as two nodes, as Graphviz does: put quotes around one name', example, at);
  }

  private statement(scope: Scope, defaults: Defaults): 'node' | 'edge' | undefined {
    const { cursor } = this;
    const { at } = cursor;
    const { merged } = this.expansion;
    const first = takeName(cursor);
    const target =
      first === undefined && (cursor.take(DEFAULTS)?.toLowerCase() as keyof Defaults | undefined);
    if (target) {
      if (cursor.next !== '[') cursor.expected(`\`[\` after \`${target}\``, QUOTE_IT);
      const attributes = this.attributes();
      scope.own[target] = merged(scope.own[target], attributes);
      defaults[target] = merged(defaults[target], attributes);
      return;
    }
    if (first !== undefined && cursor.accept('=')) {
      scope.own.graph = merged(scope.own.graph, new Map([[first, this.value()]]));
      return;
    }
    const operands = [this.operand(scope, defaults, at, first)];
    while (this.edgeOperator())
      checkLimit('edges', operands.push(this.operand(scope, defaults, cursor.at)) - 1);
    const attributes = this.attributes();
    if (operands.length === 1) {
      if (Array.isArray(operands[0]))
        for (const node of operands[0]) {
          this.expansion.addText(attributes);
          node.attributes = merged(node.attributes, attributes);
        }
      return 'node';
    }
    const all = merged(defaults.edge, attributes);
    for (let i = 1; i < operands.length; i++) {
      this.expansion.addEdges(sizeOf(operands[i - 1]) * sizeOf(operands[i]));
      if (sizeOf(operands[i]) === 0) continue;
      for (const tail of operands[i - 1])
        for (const head of operands[i]) this.addEdge({ tail, head, at, attributes: all }, attributes);
    }
    return 'edge';
  }

  private edgeOperator(): boolean {
    const { cursor, directed } = this;
    if (cursor.accept(directed ? '->' : '--')) return true;
    if (cursor.next !== '-' || !cursor.peek(/-[->]/y)) return false;
    if (cursor.peek(/-->/y)) cursor.fail('DOT has no `-->`: write `->`');
    return cursor.fail(
      directed
        ? 'a `digraph` has no `--`: write `a -> b [dir=none]`'
        : 'an undirected `graph` has no `->`: write `digraph` for `graph`',
    );
  }

  private addEdge(edge: DotEdge, stated: DotAttributes): void {
    this.expansion.addText(edge.attributes, edge.tail.id.length + edge.head.id.length);
    const key = this.strict ? '' : stated.get('key')?.text;
    if (key !== undefined) {
      const ends = [edge.tail.at, edge.head.at];
      const identity = `${(this.directed ? ends : ends.sort()).join()},${key}`;
      const known = this.named.get(identity);
      if (known) {
        known.attributes = this.expansion.merged(known.attributes, stated);
        return;
      }
      this.named.set(identity, edge);
    }
    this.edges.push(edge);
  }

  private operand(scope: Scope, defaults: Defaults, at: number, first = takeName(this.cursor)): Operand {
    const { cursor } = this;
    if (first !== undefined || (cursor.next !== '{' && !cursor.peek(SUBGRAPH))) {
      const nodes = [this.node(at, first ?? this.name(), defaults)];
      while (cursor.accept(',')) nodes.push(this.node(cursor.at, this.name(), defaults));
      return nodes;
    }
    const name = cursor.take(SUBGRAPH) && takeId(cursor)?.text;
    const child = (name !== undefined && scope.children.get(name)) || newScope();
    if (name !== undefined) scope.children.set(name, child);
    if (name?.startsWith('cluster')) this.remarks.add('dropped the grouping into %s', name, at);
    this.body(child, defaults);
    return child.members;
  }

  private node(at: number, id: string, defaults: Defaults): DotNode {
    while (this.cursor.accept(':'))
      this.remarks.add('dropped the ports in %s: quote a name that has a colon', `${id}:${this.name()}`, at);
    let node = this.nodes.get(id);
    if (!node) {
      node = { id, index: this.nodes.size, at, attributes: defaults.node };
      checkLimit('nodes', this.nodes.set(id, node).size);
      this.expansion.addText(defaults.node);
    }
    for (let depth = 1; depth < this.open.length; depth++) this.open[depth].members.add(node);
    return node;
  }

  private name(): string {
    return takeName(this.cursor) ?? this.cursor.expected('a name', this.cursor.done ? undefined : QUOTE_IT);
  }

  private value(): DotId {
    return takeId(this.cursor) ?? this.cursor.expected('a value after `=`', 'put it in quotes');
  }

  private attributes(): DotAttributes {
    const { cursor } = this;
    if (cursor.next !== '[') return NONE;
    const attributes = new Map<string, DotId>();
    while (cursor.accept('['))
      while (!cursor.accept(']')) {
        if (cursor.accept(',') || cursor.accept(';')) continue;
        const key = takeId(cursor) ?? cursor.expected('an attribute or `]`');
        // pydot allows a key without a value.
        attributes.set(key.text, cursor.accept('=') ? this.value() : { text: 'true', form: 'bare' });
      }
    return attributes;
  }
}

/** What the file's graphs have grown to. Groups and defaults let a short text stand for a vast one. */
class Expansion {
  private edges = 0;
  private characters = 0;

  addEdges(count: number): void {
    checkLimit('edges', (this.edges += count));
  }

  addText(attributes: DotAttributes, length = 0): void {
    if (attributes.size > 0)
      for (const [key, { text }] of attributes) this.characters += attributeSize(key, text);
    checkLimit('expanded', (this.characters += length));
  }

  readonly merged = (old: DotAttributes, added: DotAttributes): DotAttributes => {
    if (added.size === 0) return old;
    this.addText(old);
    return old.size === 0 ? added : new Map([...old, ...added]);
  };
}
