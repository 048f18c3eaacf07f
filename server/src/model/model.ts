import type { NamedGraph } from '../graph/named-graph';
import type { EdgeKind } from '../protocol/edges';
import type { Diagnostic, Span } from '../syntax/diagnostic';
import type { ClaimKind, LayoutBlock, LayoutLine, Tree } from '../syntax/tree';
import type { Files, NamedFile, WantedFile } from './files/files';

/** What a file means: names resolved, groups and `extends` expanded, and spans kept. */
export interface Model {
  readonly text: string;
  readonly tree: Tree;
  /** The snapshot of other files that it was built from. */
  readonly files: Files;
  /** The files that it names, and that those name, whether or not the snapshot has them. */
  readonly wantedFiles: readonly WantedFile[];
  /** The file of each statement that names one. */
  readonly namedFiles: ReadonlyMap<Tree['items'][number], NamedFile>;
  /** In source order. */
  readonly graphs: readonly DeclaredGraph[];
  readonly layouts: Layouts;
  /** The top-level experiments. */
  readonly experiments: readonly Experiment[];
  /** A top-level experiment has an error: no verdict is given under the default targets. */
  readonly brokenExperiments: boolean;
  readonly settings: readonly Setting[];
  readonly data: DeclaredData;
  readonly underLists: readonly UnderList[];
  readonly claims: readonly Claim[];
  /** Faults of syntax and of names. Those that need graph theory come from `analysis/`. */
  readonly diagnostics: readonly Diagnostic[];
}

export type GraphKind = 'graph' | 'lmg' | 'mag' | 'cpdag' | 'pag';

export type Role = 'latent' | 'selection' | 'exposure' | 'outcome' | 'adjusted' | 'untargetable';
export type Mode = 'soft' | 'controlled' | 'perfect';
export type GraphClass = 'dag' | 'admg' | 'ancestral' | 'maximal' | 'mag' | 'ribbonless';
export type Direction = 'down' | 'right';
export type Attributes = ReadonlyMap<string, string>;

export interface DeclaredGraph {
  readonly name: string;
  readonly kind: GraphKind;
  /** The block, or from the first to the last statement of `main`. */
  readonly span: Span;
  /** The name, or for `main` its first token. */
  readonly nameSpan: Span;
  readonly parent: DeclaredGraph | undefined;
  /** Where this was not written but stands in for a `cpdag` or `pag` block, as a member of its class: that block. */
  readonly memberOf?: DeclaredGraph;
  /** The file that its `from` statement reads. */
  readonly origin?: Origin;
  /** It, or a graph that it extends, has an error: no verdict is given for it. */
  readonly broken: boolean;
  /**
   * Nodes in order of first mention. It is the previous model's object if the graph is unchanged, which is what
   * lets every analysis of it be reused. Edges with a circle are only in `edges`.
   */
  readonly structure: NamedGraph;
  /** Each distinct edge once, inherited ones included. */
  readonly edges: readonly DeclaredEdge[];
  /** If true, no edge has attributes. Asking costs far less than `edges` does. */
  readonly plainEdges?: boolean;
  /** Its own and its inherited experiments, without the top-level ones. */
  readonly experiments: readonly Experiment[];
  /** Those of its file, which say how it is drawn. */
  readonly layouts?: Layouts;
  /** The first mention of a node, which may be in a graph that this one extends. */
  nodeSpan(node: number): Span;
  rolesOf(node: number): readonly Role[];
  nodesWithRole(role: Role): readonly number[];
  attributesOf(node: number): Attributes;
  /** Whether its own statements give a node the attribute. A graph that was not written has none. */
  setsAttribute?(name: string, key: string): boolean;
}

/** A graph in another file. */
export interface Origin {
  /** The path as written. */
  readonly name: string;
  /** From the folder of the open document, however many files lie between. */
  readonly path: string;
  /** Of the path. The graph's nodes, edges and experiments all have it. */
  readonly span: Span;
  /** For another tool's file, its format. `model` is then of the text that importing it gives. */
  readonly format: string | undefined;
  readonly model: Model;
  readonly graph: DeclaredGraph;
  /** Those of the import. */
  readonly warnings: readonly string[];
}

/** How the graphs of a file are drawn. */
export interface Layouts {
  /** Its own blocks, those that it inherits, and those of the whole file: the first wins. */
  blocksOf(graph: DeclaredGraph): readonly LayoutBlock[];
  graphsOf(block: LayoutBlock): readonly DeclaredGraph[];
  /** Whether a block reaches it, or one of its nodes has a `pos`. */
  isArranged(graph: DeclaredGraph): boolean;
  placing(graph: DeclaredGraph, name: string, key: LayoutKey): Placing | undefined;
  directionOf(graph: DeclaredGraph): Direction | undefined;
}

export type LayoutKey = 'pos' | 'tier';

/** Where a node's position or tier is written: in a layout, or else as an attribute or in another file. */
export interface Placing {
  readonly value: string;
  readonly block?: LayoutBlock;
  readonly line?: LayoutLine;
}

export interface DeclaredEdge {
  readonly from: number;
  readonly kind: EdgeKind;
  readonly to: number;
  /** From its left operand to its right one. */
  readonly span: Span;
  readonly attributes: Attributes;
}

export interface Mention {
  readonly name: string;
  readonly span: Span;
}

export interface Experiment {
  /** Distinct and never empty, in the order written. */
  readonly target: readonly Mention[];
  readonly perfect: boolean;
  /** From `[cost = …]`. */
  readonly cost?: number;
  /** Its `as` name. */
  readonly alias: Mention | undefined;
  /** From `<` to `>`. */
  readonly span: Span;
  /** In a family of several graphs, if the file gives its name more than one target: each graph's own, by graph name. */
  readonly rivals?: ReadonlyMap<string, Experiment>;
  /** Its name is a setting's or a claim's own, or only some of the graphs have it, so `under` must give its target. */
  readonly local?: boolean;
  /** A setting has the same name, and is what that name alone means after `under`. */
  readonly shadowed?: boolean;
  /** It was declared perfect, and is taken as soft. */
  readonly softened?: boolean;
}

export interface Setting extends Mention {
  readonly experiments: readonly Experiment[];
  readonly broken: boolean;
}

/** The targets written out after one `under`, and the graphs of its claim. */
export interface UnderList {
  readonly experiments: readonly Experiment[];
  readonly graphs: readonly DeclaredGraph[];
}

/** The experiments that a question is asked under. ∅ is always there, and is not listed. */
export interface Family {
  /** Undefined where each experiment is as it was declared. */
  readonly mode: Mode | undefined;
  readonly experiments: readonly Experiment[];
}

/** A node of an I-graph: `index` counts in the graph's nodes, or in `omegaNodes(family)`. */
export interface Term {
  readonly kind: 'node' | 'omega';
  readonly index: number;
  readonly span: Span;
}

/** In a claim about the data alone. A column may be no graph's node; if it is one, it has that node's attributes. */
export type DataTerm = Mention &
  (
    | ({ readonly kind: 'column' } & ColumnChoice)
    | { readonly kind: 'experiment'; readonly experiment: Experiment }
  );

type Pair = { left: DeclaredGraph; right: DeclaredGraph };
type Nodes = readonly number[];

/** Under selection: the effect in the whole population, the causal odds ratio, or the effect among the sampled. */
export type Estimand = 'population' | 'odds-ratio' | 'sample';

interface Questions {
  equivalent: Pair;
  imap: Pair;
  'minimal-imap': Pair;
  is: { graph: DeclaredGraph; graphClass: GraphClass };
  /** `cut` holds the nodes of `do <…>`. */
  separated: {
    graph: DeclaredGraph;
    a: readonly Term[];
    b: readonly Term[];
    given: readonly Term[];
    cut: Nodes;
  };
  /** `omegas`, counted in `omegaNodes(family)`, must leave f(nodes | given) as it is. */
  invariant: { graph: DeclaredGraph; nodes: Nodes; given: Nodes; omegas: Nodes };
  adjust: {
    graph: DeclaredGraph;
    effect: 'total' | 'direct';
    estimand: Estimand;
    set: Nodes;
    exposures: Nodes;
    outcomes: Nodes;
  };
  identifiable: { graph: DeclaredGraph; exposures: Nodes; outcomes: Nodes; given: Nodes };
  /** Its family is the graph's default one. */
  fits: { graph: DeclaredGraph; data: DeclaredData };
  /** `under` is the experiment whose rows are tested. The family holds it, and those among the terms. */
  'data-separated': {
    a: readonly DataTerm[];
    b: readonly DataTerm[];
    given: readonly DataTerm[];
    under: Experiment | undefined;
    data: DeclaredData;
  };
}

/** `data: a _||_ b` reads as a separation, and only the file's graphs tell whether it is about one of them. */
export type QuestionKind = ClaimKind | 'data-separated';

/** A claim with its names resolved. Its family is empty where it speaks of the graph itself. */
export type Asked<Kind extends QuestionKind = QuestionKind> = {
  [K in Kind]: { readonly kind: K; readonly family: Family } & Readonly<Questions[K]>;
}[Kind];

/** `error`: the claim, or something that it depends on, has an error that is among the diagnostics. */
export type Question = Asked | { readonly kind: 'error'; readonly reason: string };

export interface Claim {
  readonly keyword: 'assert' | 'check';
  readonly negated: boolean;
  readonly span: Span;
  /** The graphs that it is about, as far as they are known, even if it has an error. */
  readonly graphs: readonly DeclaredGraph[];
  readonly question: Question;
}

export interface DeclaredData {
  readonly sources: readonly DataSource[];
  readonly options: DataOptions;
  /** Those that rows can belong to: the top-level experiments, the graphs' own and the settings' named ones, each name once. */
  readonly experiments: readonly Experiment[];
  /** A `data` statement or an experiment has an error, or a file was refused: nothing is tested. */
  readonly broken: boolean;
}

export interface DataSource {
  /** The whole statement. */
  readonly span: Span;
  /** The path as written, and where. */
  readonly name: string;
  readonly nameSpan: Span;
  readonly file: NamedFile;
  readonly rows:
    | { readonly kind: 'observational' }
    | { readonly kind: 'under'; readonly experiment: Experiment }
    | { readonly kind: 'by'; readonly column: Mention; readonly control: string };
}

export interface ColumnChoice {
  readonly column?: string;
  readonly type?: ColumnType;
}

export type ColumnType = 'continuous' | 'categorical';

export interface DataOptions {
  readonly test: 'flexible' | 'linear';
  readonly alpha: number;
  readonly tolerance: number;
}
