import { NameIndex } from '../../graph/name-index';
import type { Span } from '../../syntax/diagnostic';
import type { Word } from '../../syntax/tree';

/** The nodes of one graph by name, numbered in order of first mention. */
export class NodeTable {
  /** A removed node keeps its place until `settle`. */
  names: string[];
  /** The start and the end of each node's first mention. */
  private offsets: number[];
  /**
   * Copying this would be most of the cost of `extends`, so a graph shares it with its variants, and they add to it.
   * An entry counts only where `names` agrees with it.
   */
  private index: NameIndex;
  private shared: boolean;
  private removals = 0;

  constructor(parent?: NodeTable) {
    this.names = parent?.names.slice() ?? [];
    this.offsets = parent?.offsets.slice() ?? [];
    this.index = parent?.index ?? new NameIndex();
    this.shared = parent !== undefined;
  }

  get(name: string): number | undefined {
    const node = this.index.get(name);
    return node !== undefined && this.names[node] === name ? node : undefined;
  }

  /** It must not be a node yet. */
  add({ text, start, end }: Word): number {
    const node = this.names.length;
    if (this.shared && (this.index.get(text) ?? node) !== node) this.unshare();
    this.index.set(text, node);
    this.names.push(text);
    this.offsets.push(start, end);
    return node;
  }

  remove(name: string): void {
    if (this.shared) this.unshare();
    this.index.set(name, undefined);
    this.removals++;
  }

  spanOf(node: number): Span {
    return { start: this.offsets[2 * node], end: this.offsets[2 * node + 1] };
  }

  *[Symbol.iterator](): Generator<string> {
    for (const [node, name] of this.names.entries()) if (this.get(name) === node) yield name;
  }

  /** Drops any removed nodes, and then gives each node's new number, or -1. */
  settle(): number[] | undefined {
    if (this.removals === 0) return undefined;
    let count = 0;
    const position = this.names.map((name, node) => (this.get(name) === node ? count++ : -1));
    this.names = this.names.filter((_, node) => position[node] >= 0);
    this.offsets = this.offsets.filter((_, at) => position[at >> 1] >= 0);
    this.unshare();
    return position;
  }

  private unshare(): void {
    this.index = new NameIndex();
    this.names.forEach((name, node) => this.index.set(name, node));
    this.shared = false;
  }
}
