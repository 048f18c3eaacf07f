import type { Diagnostic, Span } from './diagnostic';

/** What a file says, with a span on every part. Parsing always gives one, whatever the text. */
export interface Tree {
  readonly items: readonly (Block | Statement)[];
  /** They are not among the items, since nothing that the file means depends on them. */
  readonly layouts: readonly LayoutBlock[];
  readonly comments: readonly Span[];
  readonly diagnostics: readonly Diagnostic[];
  /** A limit stopped the reading, so any graph or experiment may be incomplete. */
  readonly truncated: boolean;
}

/** A name without its quotes and in NFC, a keyword in lower case, or an arrow in its plain spelling. */
export interface Word<Text extends string = string> extends Span {
  readonly text: Text;
}

export type BlockKeyword = 'graph' | 'lmg' | 'mag' | 'cpdag' | 'pag' | 'setting';
export type Arrow = '->' | '<-' | '<->' | '--' | 'o->' | '<-o' | 'o-o' | 'o--' | '--o' | '-|' | '|-';

/** `a -| b` and `b |- a` are `a -> b [sign = "-"]`. */
export const isBar = (arrow: Arrow): boolean => arrow === '-|' || arrow === '|-';

/** From its keyword to its `{`, or all of a `from` statement. */
export interface Header extends Span {
  readonly kind: 'header';
  readonly keyword: Word<BlockKeyword>;
  readonly name: Word | undefined;
  readonly parent: Word | undefined;
  /** The graph is read from a file: its block has no braces and no statements. */
  readonly from?: FromClause;
}

export interface FromClause {
  /** As written between its quotes, backslashes and all. */
  readonly path: Word;
  readonly options: Group<Attribute> | undefined;
}

export interface Block extends Span {
  readonly kind: 'block';
  readonly header: Header;
  /** In a block that an edit left alone, they are parsed when first read. */
  readonly statements: readonly Statement[];
  /** Undefined if it has an error or holds a claim. */
  readonly digest: Digest | undefined;
  /** Its header has an error, or its `}` is missing. */
  readonly broken: boolean;
  /** Its `}` is missing, and the layout does not show where it belongs. */
  readonly endUnknown: boolean;
}

/** What holds of a block wherever it stands. It stays the same object until the block's text changes. */
export interface Digest {
  readonly hasInterventions: boolean;
}

export interface LayoutBlock extends Span {
  readonly header: LayoutHeader;
  /** Without those that have an error. */
  readonly lines: readonly LayoutLine[];
  /** It has an error, or its `}` is missing. */
  readonly broken: boolean;
}

/** From `layout` to its `{`. With no graphs, it is for all. */
export interface LayoutHeader extends Span {
  readonly keyword: Span;
  readonly graphs: readonly Word[];
}

/** `a at 1, 2`, `tier 1: a, b` or `direction right`. Their values are `1,2`, `1` and `right`. */
export interface LayoutLine extends Span {
  readonly kind: 'position' | 'tier' | 'direction';
  readonly nodes: readonly Word[];
  readonly value: Word;
}

export type Statement = Declaration | Intervention | DataStatement | ClaimStatement | InvalidStatement;

export interface Group<Item = Word> extends Span {
  readonly items: readonly Item[];
  readonly braced: boolean;
}

export type Operand = Word | Group;

export interface Link {
  readonly arrow: Word<Arrow>;
  readonly operand: Operand;
}

export interface Attribute {
  readonly key: Word;
  readonly value: Word | undefined;
}

/** Nodes, or a chain of edges, with any role and attributes. Its parts may be new objects each time they are read. */
export interface Declaration extends Span {
  readonly kind: 'declaration';
  readonly remove: boolean;
  readonly role: Word | undefined;
  readonly first: Operand;
  readonly links: readonly Link[];
  readonly attributes: Group<Attribute> | undefined;
}

/** From `<` to `>`. */
export interface Target extends Span {
  readonly names: readonly Word[];
}

export interface ExperimentSyntax {
  readonly mode: Word | undefined;
  readonly target: Target;
  readonly alias: Word | undefined;
  /** Only in an `intervene` statement. */
  readonly attributes?: Group<Attribute>;
}

export interface Intervention extends Span {
  readonly kind: 'intervention';
  readonly remove: boolean;
  /** A mode before the first target, which holds for each experiment that has none of its own. */
  readonly mode: Word | undefined;
  readonly experiments: readonly ExperimentSyntax[];
}

export interface DataStatement extends Span {
  readonly kind: 'data';
  /** As written between its quotes, backslashes and all. */
  readonly path: Word;
  readonly under: Target | Word | undefined;
  readonly by: Word | undefined;
  readonly options: Group<Attribute> | undefined;
}

/** `<1,4>` or `<1,4>@2`. */
export interface OmegaTerm extends Span {
  readonly target: Target;
  readonly ordinal: Word | undefined;
}

export type TermSyntax = Word | OmegaTerm;

/** A declared experiment in a list after `under`. */
export interface NamedExperiment {
  readonly mode: Word | undefined;
  readonly name: Word;
}

/** What follows `under`. With neither a setting nor experiments, it means the default targets. */
export interface Under extends Span {
  readonly mode: Word | undefined;
  /** A name that stands alone, which may also be an experiment's. */
  readonly setting: Word | undefined;
  /** The targets of a list, and its names. */
  readonly experiments: readonly ExperimentSyntax[] | undefined;
  readonly named: readonly NamedExperiment[];
}

/** Every kind of claim. Each layer has a table with these keys, so `tsc` names the places that a new one needs. */
interface ClaimBodies {
  equivalent: { right: Word };
  imap: { right: Word };
  'minimal-imap': { right: Word };
  is: { graphClass: Word };
  fits: { data: Word };
  separated: { a: Terms; b: Terms; given: Terms | undefined };
  invariant: { nodes: Terms; given: Terms | undefined; between: readonly TermSyntax[] | undefined };
  adjust: EffectSyntax & {
    set: Group;
    direct: boolean;
    oddsRatio: Span | undefined;
    inSample: Span | undefined;
  };
  identifiable: EffectSyntax & { given: Terms | undefined };
}

/** `X -> Y` */
export interface EffectSyntax {
  readonly exposures: Operand;
  readonly arrow: Word<Arrow>;
  readonly outcomes: Operand;
}

type Terms = Group<TermSyntax>;
export type ClaimKind = keyof ClaimBodies;
export type ClaimBody<Kind extends ClaimKind = ClaimKind> = {
  [K in Kind]: { readonly kind: K } & Readonly<ClaimBodies[K]>;
}[Kind];

export interface ClaimStatement extends Span {
  readonly kind: 'claim';
  readonly keyword: Word<'assert' | 'check'>;
  readonly negated: boolean;
  readonly graph: Word | undefined;
  readonly body: ClaimBody;
  /** The words `over shared`, before or after `under`. */
  readonly overShared?: Span;
  readonly under: Under | undefined;
  /** The target of `do`, or the name of an experiment. */
  readonly cut: Target | Word | undefined;
}

/** A statement with a syntax error. */
export interface InvalidStatement extends Span {
  readonly kind: 'invalid';
  /** What it seems to have been meant as. */
  readonly subject: 'assert' | 'check' | 'experiment' | 'data' | 'edge' | 'unknown';
  readonly names: readonly Word[];
}

export const isClaim = (statement: Statement): boolean =>
  statement.kind === 'claim' ||
  (statement.kind === 'invalid' && (statement.subject === 'assert' || statement.subject === 'check'));

export const namesOf = (operand: Operand): readonly Word[] =>
  'items' in operand ? operand.items : [operand];

export const widthOf = (operand: Operand): number => ('items' in operand ? operand.items.length : 1);

export function mentionsIn({ first, links }: Declaration): Word[] {
  const words = [...namesOf(first)];
  for (const { operand } of links) for (const word of namesOf(operand)) words.push(word);
  return words;
}

/** A plain span, which keeps no part of the tree alive. */
export const spanOf = (first: Span, last: Span = first): Span => ({ start: first.start, end: last.end });

export const touches = (a: Span, b: Span): boolean => a.start <= b.end && b.start <= a.end;
