import type { Span } from '../../syntax/diagnostic';
import { limitError, LIMITS } from '../../syntax/limits/limits';
import {
  type Arrow,
  type Attribute,
  type Declaration,
  type Group,
  type Link,
  mentionsIn,
  namesOf,
  type Operand,
  spanOf,
  widthOf,
  type Word,
} from '../../syntax/tree';
import { checkNodeCost } from '../experiments/costs';
import { checkPosition, roleBit, rolesIn } from './attributes';
import { EdgeList, type Reading, READINGS } from './edge-list';
import { NodeTable } from './node-table';
import { type Report, show } from '../report';

/** A node's attribute lists, latest first. A graph shares the tail with the one that it extends. */
export interface AttributeChain {
  readonly group: Group<Attribute>;
  readonly earlier: AttributeChain | undefined;
}

/** How much more the graphs of a file may expand to. */
export interface Budget {
  left: number;
}

const HIDDEN = roleBit('latent') | roleBit('selection');

/** The nodes and edges of one graph, built up statement by statement. */
export class BlockBuilder {
  readonly table: NodeTable;
  roles: Map<number, number>;
  attributes: Map<number, AttributeChain>;
  edges: EdgeList;
  /** Where this graph itself makes a name latent or a selection node. */
  readonly hiddenAt = new Map<string, Word>();
  /** The nodes, inherited ones too, that no statement names except to give them a role. */
  readonly roleOnly: Set<string>;
  /** Where it removes a node. */
  readonly removedAt = new Map<string, Word>();
  /** An arrow between two groups gets one error, however many of its edges are absent. */
  private readonly faultyArrows = new Set<Word>();
  private full = false;

  constructor(
    private readonly name: string,
    parent: BlockBuilder | undefined,
    statements: number,
    private readonly report: Report,
    private readonly budget: Budget,
  ) {
    this.table = new NodeTable(parent?.table);
    this.roles = new Map(parent?.roles);
    this.roleOnly = new Set(parent?.roleOnly);
    this.attributes = new Map(parent?.attributes);
    this.edges = new EdgeList(statements, parent?.edges);
  }

  declare(statement: Declaration): void {
    const { first, links, attributes } = statement;
    if (!this.reserve(statement, edgesAlong(first, links))) return;
    const roles = rolesIn(statement, this.report);
    if (statement.remove) return this.remove(statement, roles);
    if (roles !== 0 && links.length === 0) {
      for (const { text } of namesOf(first)) if (this.table.get(text) === undefined) this.roleOnly.add(text);
    } else if (this.roleOnly.size > 0) {
      for (const { text } of mentionsIn(statement)) this.roleOnly.delete(text);
    }
    let left = this.nodes(first);
    if (roles !== 0) for (const word of namesOf(first)) this.addRoles(word, roles);
    if (attributes && links.length === 0) {
      checkPosition(attributes, this.report);
      checkNodeCost(attributes, this.report);
      for (const node of listOf(left))
        this.attributes.set(node, { group: attributes, earlier: this.attributes.get(node) });
    }
    for (let link = 0; link < links.length; link++) {
      const right = this.nodes(links[link].operand);
      const { kind, reversed } = READINGS.get(links[link].arrow.text) as Reading;
      const from = reversed ? right : left;
      const to = reversed ? left : right;
      for (let i = 0; i < sizeOf(from); i++) {
        for (let j = 0; j < sizeOf(to); j++) {
          if (itemOf(from, i) === itemOf(to, j)) this.selfLoop(statement, link, itemOf(to, j));
          else this.edges.add(itemOf(from, i), kind, itemOf(to, j), statement, link);
        }
      }
      left = right;
    }
  }

  /** Drops what was removed, and numbers the nodes that are left from 0. */
  settle(): void {
    const position = this.table.settle();
    this.edges = this.edges.settled(position);
    if (!position) return;
    const moved = <Value>(values: Map<number, Value>): Map<number, Value> =>
      new Map([...values].flatMap(([node, value]) => (position[node] < 0 ? [] : [[position[node], value]])));
    this.roles = moved(this.roles);
    this.attributes = moved(this.attributes);
  }

  /** Counts what a statement expands to before any of it is made. */
  private reserve(statement: Declaration, edges: number): boolean {
    if (this.full) return false;
    if (this.edges.length + edges > LIMITS.edges)
      return this.refuse(statement, LIMITS.edges, 'edges in a graph');
    // A removal keeps several objects until the end, where an edge keeps a few numbers.
    const cost = statement.remove ? 10 * edges : edges;
    if (cost > this.budget.left) return this.refuse(statement, LIMITS.expanded, 'nodes and edges in a file');
    this.budget.left -= cost;
    return true;
  }

  private refuse(span: Span, limit: number, what: string): false {
    if (!this.full) this.report.add(limitError(spanOf(span), limit, what));
    this.full = true;
    return false;
  }

  private nodes(operand: Operand): Nodes {
    return 'items' in operand
      ? [...new Set(operand.items.map((word) => this.node(word)))]
      : this.node(operand);
  }

  private node(word: Word): number {
    const node = this.table.get(word.text);
    if (node !== undefined) return node;
    if (this.table.names.length >= LIMITS.nodes) this.refuse(word, LIMITS.nodes, 'nodes in a graph');
    return this.table.add(word);
  }

  private addRoles(word: Word, bits: number): void {
    const node = this.node(word);
    this.roles.set(node, (this.roles.get(node) ?? 0) | bits);
    if (bits & HIDDEN) this.hiddenAt.set(word.text, word);
  }

  private selfLoop({ first, links }: Declaration, link: number, node: number): void {
    const span = spanOf(link === 0 ? first : links[link - 1].operand, links[link].operand);
    this.report.error('self-loop', span, `${show(this.table.names[node])} has an edge to itself`, {
      hint: 'For feedback, give each time point a node of its own, as in x1 -> x2.',
    });
  }

  private remove({ first, links, attributes }: Declaration, roles: number): void {
    if (attributes?.items.some(({ value }) => value)) {
      return this.report.error('syntax', attributes, 'remove takes no attributes', {
        hint: 'To change one, set it again.',
      });
    }
    if (links.length > 0 && roles !== 0) {
      return this.report.error('syntax', links[0].arrow, 'remove a role and an edge in separate statements');
    }
    let left = this.known(first);
    for (const word of links.length === 0 ? left : []) {
      if (roles !== 0 || attributes) this.removeRoles(word, roles);
      else {
        this.table.remove(word.text);
        this.roleOnly.delete(word.text);
        this.removedAt.set(word.text, word);
      }
    }
    for (const { arrow, operand } of links) {
      const right = this.known(operand);
      for (const a of left) for (const b of right) this.removeEdge(a, arrow, b);
      left = right;
    }
  }

  /** The distinct names of an operand that are nodes by now. */
  private known(operand: Operand): Word[] {
    const words = new Map<string, Word>();
    for (const word of namesOf(operand)) {
      const message = `${show(this.name)} has no node ${show(word.text)} to remove`;
      if (this.table.get(word.text) !== undefined) words.set(word.text, word);
      else this.report.unknown('unknown-node', word, message, this.table);
    }
    return [...words.values()];
  }

  private removeRoles(word: Word, bits: number): void {
    const node = this.node(word);
    const held = this.roles.get(node) ?? 0;
    this.roles.set(node, held & ~bits);
    if ((held & bits) === bits) return;
    this.report.error(
      'nothing-to-remove',
      word,
      `${show(word.text)} does not have that role in ${show(this.name)}`,
    );
  }

  private removeEdge(left: Word, arrow: Word<Arrow>, right: Word): void {
    const { kind, reversed } = READINGS.get(arrow.text) as Reading;
    const [from, to] = reversed ? [right, left] : [left, right];
    this.edges.remove(this.node(from), kind, this.node(to), () => {
      if (this.faultyArrows.has(arrow)) return;
      this.faultyArrows.add(arrow);
      const message = `${show(this.name)} has no edge ${show(left.text)} ${arrow.text} ${show(right.text)} to remove`;
      this.report.error('nothing-to-remove', spanOf(left, right), message, {
        hint: 'Check its kind and its direction.',
      });
    });
  }
}

/** Most operands are one node, which gets no array. */
type Nodes = number | readonly number[];

const sizeOf = (nodes: Nodes): number => (typeof nodes === 'number' ? 1 : nodes.length);
const itemOf = (nodes: Nodes, i: number): number => (typeof nodes === 'number' ? nodes : nodes[i]);
const listOf = (nodes: Nodes): readonly number[] => (typeof nodes === 'number' ? [nodes] : nodes);

function edgesAlong(first: Operand, links: readonly Link[]): number {
  let edges = 0;
  let width = widthOf(first);
  for (const { operand } of links) edges += width * (width = widthOf(operand));
  return edges;
}
