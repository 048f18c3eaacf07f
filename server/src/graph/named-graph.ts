import { type MixedGraph, OBSERVED, sameItems } from './mixed-graph';

/** A graph with a name for each node, and no source positions: it stays the same object until it is edited. */
export class NamedGraph {
  constructor(
    readonly graph: MixedGraph,
    readonly names: readonly string[],
    /** Whether it is read by m-separation as it stands, like an `lmg`, and not as a causal model. */
    readonly literal: boolean,
    private index?: ReadonlyMap<string, number>,
  ) {}

  /** The node of that name, or -1. */
  indexOf(name: string): number {
    this.index ??= new Map(this.names.map((each, node) => [each, node]));
    return this.index.get(name) ?? -1;
  }

  has(name: string): boolean {
    return this.indexOf(name) >= 0;
  }

  /** Each name must be a node's. */
  indicesOf(names: readonly string[]): number[] {
    return names.map((name) => this.indexOf(name));
  }

  /** The names that are observed here and not in the other graph, up to `most` of them. */
  observedNotIn(other: NamedGraph, most = Infinity): string[] {
    const found: string[] = [];
    for (let node = 0; node < this.names.length && found.length < most; node++) {
      if (this.graph.status[node] !== OBSERVED) continue;
      const name = this.names[node];
      const twin = other.names[node] === name ? node : other.indexOf(name);
      if (other.graph.status[twin] !== OBSERVED) found.push(name);
    }
    return found;
  }

  equals(other: NamedGraph): boolean {
    return this.graph.equals(other.graph) && sameItems(this.names, other.names);
  }
}
