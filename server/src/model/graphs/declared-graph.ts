import type { NamedGraph } from '../../graph/named-graph';
import type { Span } from '../../syntax/diagnostic';
import { ROLE_WORDS } from '../../syntax/keywords';
import { bareNameEnd } from '../../syntax/text/names';
import { attributesIn, roleBit } from './attributes';
import { type AttributeChain, type Budget, BlockBuilder } from './builder';
import type {
  Attributes,
  DeclaredEdge,
  DeclaredGraph,
  Experiment,
  GraphKind,
  Layouts,
  Origin,
  Role,
} from '../model';
import { Report } from '../report';
import type { GraphContents } from './contents';
import { originOf } from '../files/origin-of';
import type { GraphSource } from './sources';

export function readStatements(
  source: GraphSource,
  parent: BlockBuilder | undefined,
  report: Report,
  budget: Budget,
): BlockBuilder {
  const { statements } = source.body;
  const builder = new BlockBuilder(source.name, parent, statements.length, report, budget);
  for (const statement of statements) if (statement.kind === 'declaration') builder.declare(statement);
  builder.settle();
  return builder;
}

const NO_NAMES: ReadonlySet<string> = new Set();

/** A graph of the file. Source positions and edges' attributes, which only editors and exports need, are found on demand. */
export class BuiltGraph implements DeclaredGraph {
  readonly name: string;
  readonly kind: GraphKind;
  readonly span: Span;
  readonly nameSpan: Span;
  experiments: readonly Experiment[] = [];
  layouts: Layouts | undefined;
  broken = false;
  /** Its nodes and edges raised no diagnostic, so the next model may keep them if its text is unchanged. */
  reusable = false;
  /** False if copying it into the graphs that extend it would pass the file's size limit. */
  inheritable = true;
  /** The names in its statements that could not be read, or `all` where whole parts may be missing. */
  unread: ReadonlySet<string> | 'all' | undefined;
  /** Why no question about its effects has an answer. It depends on the rest of the file. */
  slip: string | undefined;
  private distinctEdges: readonly DeclaredEdge[] | undefined;

  constructor(
    readonly source: GraphSource,
    readonly parent: BuiltGraph | undefined,
    readonly contents: GraphContents,
    private knownBuilder?: BlockBuilder,
  ) {
    this.name = source.name;
    this.kind = source.kind;
    this.span = source.span;
    this.nameSpan = source.nameSpan;
  }

  get origin(): Origin | undefined {
    return this.source.origin;
  }

  get structure(): NamedGraph {
    return this.contents.structure;
  }

  /** A graph kept from an earlier model has no source positions, so its statements are read again on demand. */
  get builder(): BlockBuilder {
    if (this.knownBuilder) return this.knownBuilder;
    const waiting: BuiltGraph[] = [this];
    for (let next = this.parent; next && !next.knownBuilder; next = next.parent) waiting.push(next);
    for (const each of waiting.reverse())
      each.knownBuilder = readStatements(each.source, each.parent?.knownBuilder, new Report(), {
        left: Infinity,
      });
    return this.knownBuilder!;
  }

  /** A graph with such names is never kept from an earlier model, so no builder means none. */
  get roleOnly(): ReadonlySet<string> {
    return this.knownBuilder?.roleOnly ?? NO_NAMES;
  }

  /** Whether this is a node, or may turn out to be one once the errors are mended. */
  mayHave(name: string): boolean {
    if (this.structure.has(name) || this.unread === 'all') return true;
    // A name that lacked its quotes was read in pieces.
    return this.unread?.has(name.slice(0, bareNameEnd(name, 0) || name.length)) ?? false;
  }

  get edges(): readonly DeclaredEdge[] {
    if (this.distinctEdges) return this.distinctEdges;
    const edges = this.builder.edges.distinct(this.structure.graph.edgeCount);
    const span = originOf(this)?.span;
    return (this.distinctEdges = span
      ? edges.map((edge) => (edge.span.start < 0 ? { ...edge, span } : edge))
      : edges);
  }

  get plainEdges(): boolean {
    return !this.builder.edges.hasAttributes();
  }

  nodeSpan(node: number): Span {
    const span = this.builder.table.spanOf(node);
    return span.start < 0 ? originOf(this)!.span : span;
  }

  rolesOf(node: number): readonly Role[] {
    const bits = this.contents.roles.get(node) ?? 0;
    return bits === 0 ? [] : ROLE_WORDS.filter((role) => bits & roleBit(role));
  }

  nodesWithRole(role: Role): readonly number[] {
    const bit = roleBit(role);
    return [...this.contents.roles]
      .flatMap(([node, bits]) => (bits & bit ? [node] : []))
      .sort((a, b) => a - b);
  }

  setsAttribute(name: string, key: string): boolean {
    const chainIn = (graph: BuiltGraph | undefined): AttributeChain | undefined =>
      graph?.builder.attributes.get(graph.structure.indexOf(name));
    const inherited = chainIn(this.parent);
    for (let chain = chainIn(this); chain && chain !== inherited; chain = chain.earlier)
      if (attributesIn(chain.group).has(key)) return true;
    return false;
  }

  attributesOf(node: number): Attributes {
    let chain = this.contents.attributes.get(node);
    if (!chain?.earlier) return attributesIn(chain?.group);
    const lists: Attributes[] = [];
    for (; chain; chain = chain.earlier) lists.push(attributesIn(chain.group));
    return new Map(lists.reverse().flatMap((list) => [...list]));
  }
}
