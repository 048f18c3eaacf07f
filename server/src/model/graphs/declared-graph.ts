import type { NamedGraph } from '../../graph/named-graph';
import type { Span } from '../../syntax/diagnostic';
import { ROLE_WORDS } from '../../syntax/keywords';
import { bareNameEnd } from '../../syntax/text/names';
import { attributesIn, roleBit } from './attributes';
import { type Budget, Draft } from './draft';
import type { Attributes, DeclaredEdge, DeclaredGraph, Experiment, GraphKind, Role } from '../model';
import { Report } from '../report';
import type { Shape } from './shape';
import type { GraphSource } from './sources';

export function draftOf(
  source: GraphSource,
  parent: Draft | undefined,
  report: Report,
  budget: Budget,
): Draft {
  const { statements } = source.body;
  const draft = new Draft(source.name, parent, statements.length, report, budget);
  for (const statement of statements) if (statement.kind === 'declaration') draft.declare(statement);
  draft.settle();
  return draft;
}

const NO_NAMES: ReadonlySet<string> = new Set();

/** What only the editor or an export needs is worked out when it asks. */
export class BuiltGraph implements DeclaredGraph {
  readonly name: string;
  readonly kind: GraphKind;
  readonly span: Span;
  readonly nameSpan: Span;
  experiments: readonly Experiment[] = [];
  broken = false;
  /** Nothing is amiss in its nodes and edges, so the same text gives the same shape and nothing to report. */
  reusable = false;
  /** The file's budget has room for a copy of it in each of its variants, which is known before any is made. */
  inheritable = true;
  /** The names in its statements that could not be read, or `all` where whole parts may be missing. */
  unread: ReadonlySet<string> | 'all' | undefined;
  /** Why no question about its effects has an answer. It depends on the rest of the file. */
  slip: string | undefined;
  private distinctEdges: readonly DeclaredEdge[] | undefined;

  constructor(
    readonly source: GraphSource,
    readonly parent: BuiltGraph | undefined,
    readonly shape: Shape,
    private drafted?: Draft,
  ) {
    this.name = source.name;
    this.kind = source.kind;
    this.span = source.span;
    this.nameSpan = source.nameSpan;
  }

  get structure(): NamedGraph {
    return this.shape.structure;
  }

  /** A graph that kept its shape is drafted only when a position in it is wanted. */
  get draft(): Draft {
    if (this.drafted) return this.drafted;
    const waiting: BuiltGraph[] = [this];
    for (let next = this.parent; next && !next.drafted; next = next.parent) waiting.push(next);
    for (const each of waiting.reverse())
      each.drafted = draftOf(each.source, each.parent?.drafted, new Report(), { left: Infinity });
    return this.drafted!;
  }

  /** A graph that has any is never kept from an earlier model, so asking drafts nothing. */
  get roleOnly(): ReadonlySet<string> {
    return this.drafted?.roleOnly ?? NO_NAMES;
  }

  /** Whether this is a node, or may turn out to be one once the errors are mended. */
  mayHave(name: string): boolean {
    if (this.structure.indexOf(name) >= 0 || this.unread === 'all') return true;
    // A name that lacked its quotes was read in pieces.
    return this.unread?.has(name.slice(0, bareNameEnd(name, 0) || name.length)) ?? false;
  }

  get edges(): readonly DeclaredEdge[] {
    return (this.distinctEdges ??= this.draft.edges.distinct(this.structure.graph.edgeCount));
  }

  get plainEdges(): boolean {
    return !this.draft.edges.hasAttributes();
  }

  nodeSpan(node: number): Span {
    return this.draft.table.spanOf(node);
  }

  rolesOf(node: number): readonly Role[] {
    const bits = this.shape.roles.get(node) ?? 0;
    return bits === 0 ? [] : ROLE_WORDS.filter((role) => bits & roleBit(role));
  }

  nodesWithRole(role: Role): readonly number[] {
    const bit = roleBit(role);
    return [...this.shape.roles].flatMap(([node, bits]) => (bits & bit ? [node] : [])).sort((a, b) => a - b);
  }

  attributesOf(node: number): Attributes {
    let chain = this.draft.attributes.get(node);
    if (!chain?.earlier) return attributesIn(chain?.group);
    const lists: Attributes[] = [];
    for (; chain; chain = chain.earlier) lists.push(attributesIn(chain.group));
    return new Map(lists.reverse().flatMap((list) => [...list]));
  }
}
