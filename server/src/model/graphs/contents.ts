import { LATENT, type MixedGraph, sameItems, SELECTION } from '../../graph/mixed-graph';
import { NamedGraph } from '../../graph/named-graph';
import { roleBit } from './attributes';
import type { AttributeChain, BlockBuilder } from './builder';
import type { EdgeList } from './edge-list';
import type { GraphKind } from '../model';
import type { NodeTable } from './node-table';

/** Finds its nodes in the builder's table, to save a second index. */
class IndexedGraph extends NamedGraph {
  constructor(
    graph: MixedGraph,
    private readonly table: NodeTable,
    kind: GraphKind,
  ) {
    // In a class, `--` is not oriented, and nothing is read but its members.
    super(graph, table.names, kind !== 'graph' && kind !== 'mag');
  }

  override indexOf(name: string): number {
    return this.table.get(name) ?? -1;
  }
}

interface Built {
  readonly structure: NamedGraph;
  /** A `pag` is read from its edges as written, since its structure holds no circle. Empty for other kinds. */
  readonly spelling: readonly number[];
}

/** A graph's nodes, edges and roles, which the next model reuses if its text is unchanged. `structure` is built on demand. */
export class GraphContents {
  readonly roles: ReadonlyMap<number, number>;
  /** By node. Only keys and values count, as the positions may be those of an earlier text. */
  readonly attributes: ReadonlyMap<number, AttributeChain>;
  /** With repeats, which a graph that extends this one inherits too. */
  readonly writtenEdges: number;
  /** How many nodes and edges its own statements count towards the file's size limit. */
  readonly cost: number;
  readonly nodeCount: number;
  /** The edges hold statements, so they are let go once the graph is built. */
  private state: Built | { readonly table: NodeTable; readonly edges: EdgeList };

  constructor(
    private readonly kind: GraphKind,
    { table, roles, attributes, edges }: BlockBuilder,
    spent: number,
  ) {
    this.roles = roles;
    this.attributes = attributes;
    this.writtenEdges = edges.length;
    this.nodeCount = table.names.length;
    this.cost = spent + this.nodeCount;
    this.state = { table, edges };
  }

  get structure(): NamedGraph {
    return this.built().structure;
  }

  /** Adopts the previous version's `structure` if it is equal, so that the results cached on it are kept. */
  reuse(previous: GraphContents): void {
    if (previous.kind !== this.kind) return;
    const [own, other] = [this.built(), previous.built()];
    if (own.structure.equals(other.structure) && sameItems(own.spelling, other.spelling)) this.state = other;
  }

  private built(): Built {
    if ('structure' in this.state) return this.state;
    const { table, edges } = this.state;
    const status = new Uint8Array(this.nodeCount);
    for (const [node, bits] of this.roles) {
      if (bits & roleBit('latent')) status[node] = LATENT;
      if (bits & roleBit('selection')) status[node] = SELECTION;
    }
    const structure = new IndexedGraph(edges.toGraph(status), table, this.kind);
    return (this.state = { structure, spelling: this.kind === 'pag' ? edges.spelling() : [] });
  }
}
