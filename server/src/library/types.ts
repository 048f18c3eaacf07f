import type { Remedies } from '../analysis/effect/remedies';
import type { Formula, FormulaMethod } from '../protocol/formula';
import type { BinaryFormatName, FormatName } from '../formats/formats';
import type { ViewData } from '../formats/view-data';
import type { CostedPlan } from '../analysis/design/costed';
import type { Proposal } from '../analysis/design/proposal';
import type { Plan } from '../analysis/design/wording';
import type { Listing } from '../analysis/lists/list';
import type { AnyListOptions, ListItems, ListName } from '../analysis/lists/lists';
import type { ViewName } from '../analysis/views/views';
import type { DataTest } from '../protocol/data';

export type { CostedPlan, DataTest, Listing, ListItems, ListName, Plan, Proposal, ViewName };
export type Factor = ListItems['factors'];
export type Collider = ListItems['colliders'];
export type Prediction = ListItems['independencies'];
export type Instrument = ListItems['instruments'];
export type EffectPath = ListItems['paths'];

/** The text of one `.cgraph` file. It never changes, and remembers what it has worked out. */
export interface Document {
  /** The names of its graphs, in source order. */
  readonly graphs: readonly string[];
  /** What `cgraph check --json` prints for a file, less its path. Errors in the text are diagnostics, never thrown. */
  check(): Report;
  /**
   * Answers a claim, such as `G: a _||_ b | c` or `not G ~ H under <a>`.
   * @throws {CgraphError} if the claim, or a graph that it speaks of, has an error.
   */
  ask(claim: string): Answer;
  /** Answers `left ~ right`: the verdict is `'true'` if they are equivalent. It throws as `ask` does. */
  compare(left: string, right: string, options?: UnderOption): Answer;
  /**
   * One view of one graph, as plain data.
   * @throws {CgraphError} if an option is wrong, or the graph has an error or no such view.
   */
  view(options?: ViewOptions): ViewData;
  /** A figure as the bytes of a PNG or PDF file. */
  export(options: BinaryExportOptions): Promise<Uint8Array>;
  /** That view, or a figure, as text. It rejects what `view` throws, and a graph that the format cannot hold. */
  export(options?: ExportOptions): Promise<string>;
  /** For a format that is known only at run time. */
  export(options: AnyExportOptions): Promise<string | Uint8Array>;
  /** One analysis of one graph. It throws as `view` does, also where the analysis does not apply to the graph. */
  list<Name extends ListName>(name: Name, options?: ListOptions): Listing<ListItems[Name]>;
  /** A whole list, by default the factors, as a LaTeX formula for math mode. It throws as `list` does. */
  latex(options?: ListOptions, list?: ListName): string;
  /** Further experiments that each tell two graphs apart. Those of `under` count as done. It throws as `view` does. */
  tellApart(left: string, right: string, options?: UnderOption): PairDesign;
  /** The cheapest further experiments that together tell all comparable graphs apart. It also throws if there are no such graphs. */
  design(options?: DesignOptions & { readonly identify?: false }): FileDesign;
  /** With `identify`, those that make one graph's effect identifiable. */
  design(options: DesignOptions): FileDesign<CostedPlan>;
  /** A table from a random model of one graph, with its default targets. It throws as `view` does. */
  simulate(options: SimulateOptions): Simulation;
  /** The study as Markdown for a methods section. It rejects what `view` throws. */
  report(options?: ReportOptions): Promise<string>;
}

export interface ReportOptions {
  /** Without it, the first graph that the data do not refute. */
  readonly graph?: string;
  /** Gets the figure as SVG, and gives its address for the report. Without it, the figure is embedded. */
  readonly onFigure?: (svg: string) => string | Promise<string>;
}

export interface SimulateOptions {
  /** How many rows to draw for observation, and for each experiment. */
  readonly rows: number;
  /** Without it, the first graph. */
  readonly graph?: string;
  /** The same seed gives the same table. Without it, 1. */
  readonly seed?: number;
}

export interface Simulation {
  /** The whole table. */
  csv(): string;
  /** The same in pieces, each drawn when it is asked for. */
  chunks(): Iterable<string>;
  /** The `data` statement that reads the table from a file of this name. */
  statement(fileName: string): string;
}

export interface UnderOption {
  /** What follows `under` in a claim, such as `<a>, <b>` or a setting's name. Without it, the default targets. */
  readonly under?: string;
}

export interface GraphOptions extends UnderOption {
  /** Without it, the first graph. */
  readonly graph?: string;
}

/** Each means what the command's flag of that name means. Nodes are names, without quotes. */
export interface ListOptions extends GraphOptions, AnyListOptions {}
export type NodesOptions = Pick<ListOptions, keyof GraphOptions | 'nodes'>;

export interface ViewOptions extends GraphOptions {
  /** Without it, `graph`. */
  readonly view?: ViewName;
  /** For the `do` view: the nodes to cut. Without it, the exposures, or else the perfect experiments' targets. */
  readonly nodes?: readonly string[];
}

/** For SVG, TikZ, PNG and PDF. Each means what the command's flag of that name means. */
export interface FigureOptions {
  /** A second graph, drawn with the edges that differ and the witness. The view is then `igraph` by default. */
  readonly against?: string;
  /** The line of a claim in the file, or the text of any claim. */
  readonly claim?: number | string;
  /** A node: only those within two edges of it are drawn, and any that the answer marks. */
  readonly around?: string;
  readonly districts?: boolean;
  /** Colour the causal and biasing paths. */
  readonly paths?: boolean;
  /** Join the pairs that the data refute. */
  readonly data?: boolean;
  /** The `claim` of one test on the data, and its `regime` if that is not to be the worst. */
  readonly test?: string;
  readonly regime?: string;
  /** Plot all tests, or the one of `test` or `claim`, in place of the graph. */
  readonly plot?: boolean;
  /** Without it, true. */
  readonly legend?: boolean;
  /** Without it, the file's. */
  readonly direction?: 'down' | 'right';
  /** For PNG. Without it, 384. */
  readonly dpi?: number;
}

export interface BinaryExportOptions extends Omit<ExportOptions, 'to'> {
  readonly to: BinaryFormatName;
}

export interface AnyExportOptions extends Omit<ExportOptions, 'to'> {
  readonly to?: FormatName | BinaryFormatName;
}

export interface ExportOptions extends ViewOptions, FigureOptions {
  /** Without it, `cgraph`. */
  readonly to?: FormatName;
  /** Gets a sentence on each thing that the format drops, each note that it has no room for, and a figure's verdict. */
  readonly onNote?: (note: string) => void;
}

export interface Report {
  /** In source order. */
  readonly diagnostics: readonly Diagnostic[];
  readonly claims: readonly ClaimResult[];
  readonly comparisons: readonly Comparison[];
  /** False where so many graphs have experiments of their own that some pairs' default targets are left out. */
  readonly comparisonsComplete: boolean;
  /** In a file with data: one for each graph, unless it or its data have an error. */
  readonly fits?: readonly GraphFit[];
}

/** The answer to `graph fits data`. */
export interface GraphFit extends Pick<Answer, 'verdict' | 'explanation' | 'assumptions' | 'test'> {
  readonly graph: string;
  /** How many tests were run, and how many of them refute it. */
  readonly tests: number;
  readonly refuted: number;
  /** Among the graphs with the same observed nodes, 1 for the least refuted. Ties share a rank. */
  readonly rank?: number;
  /** What a reader needs to know besides the verdict. */
  readonly notes: readonly string[];
}

/** Lines and columns count from 1, columns in UTF-16 code units. The end is exclusive. */
export interface Location {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

export interface Label extends Location {
  readonly message: string;
}

export interface Diagnostic extends Label {
  readonly code: string;
  readonly severity: 'error' | 'warning' | 'information';
  /** Why it matters, or what to do. */
  readonly hint?: string;
  readonly related?: readonly Label[];
}

export interface Answer {
  /** Of the claim as written, `not` included. */
  readonly verdict: 'true' | 'false' | 'undecided';
  /** What is the case, and why, for people to read. */
  readonly explanation: string;
  /** For two graphs that are not equivalent: the `why` of their witness, or what the mark that tells them apart says. */
  readonly why?: string;
  /** What the verdict rests on, if anything. */
  readonly assumptions?: readonly string[];
  /** For two graphs whose separations differ. */
  readonly witness?: Witness;
  /** The open path, or what keeps a graph out of a class. */
  readonly path?: Path;
  /** For a claim about data: the worst of its tests, which decides it. */
  readonly test?: DataTest;
  /** For an effect that is identifiable: the formula, and what it is called. */
  readonly formula?: Formula;
  readonly method?: FormulaMethod;
  /** The whole equation, for math mode. */
  readonly latex?: string;
  /** For the g-formula: what to adjust for at each exposure, in order. */
  readonly steps?: readonly { readonly exposure: string; readonly set: readonly string[] }[];
  /** For an effect that is not identifiable: two nested sets of nodes, each joined by confounding. Only `outer` holds an exposure. */
  readonly hedge?: { readonly inner: readonly string[]; readonly outer: readonly string[] };
  /** Beside a hedge: what would help. */
  readonly remedies?: Remedies;
  /** What a reader needs to know besides the explanation. */
  readonly notes?: readonly string[];
}

export type { Formula, FormulaMethod, Remedies };

export interface ClaimResult extends Location, Omit<Answer, 'verdict'> {
  readonly keyword: 'assert' | 'check';
  /** The statement as written. */
  readonly text: string;
  readonly verdict: Answer['verdict'] | 'error';
}

/** A separation that tells two graphs apart. */
export interface Witness {
  readonly holdsIn: string;
  readonly failsIn: string;
  /** `assert holdsIn: claim` and `assert not failsIn: claim` both pass. */
  readonly claim: string;
  /** For people to read: the adjacency or collider that only one graph has, or why colliders do not decide. */
  readonly why: string;
  /** In the comparisons of a file with data. Where it cannot be tested, there is only the explanation. */
  readonly data?: { readonly sidesWith?: string; readonly explanation: string; readonly test?: DataTest };
}

/** `arrows[i]` joins `nodes[i]` to `nodes[i + 1]`. */
export interface Path {
  readonly nodes: readonly string[];
  readonly arrows: readonly ('->' | '<-' | '<->' | '--')[];
}

/** How graphs with the same observed nodes fall into equivalence classes under one family of experiments. */
export interface Comparison {
  /** Valid after `under`. Observation alone is `<>`. */
  readonly under: string;
  /** The setting that has these experiments, if they come from one. */
  readonly setting?: string;
  /** The experiments and their mode, for people to read. */
  readonly description: string;
  readonly assumptions?: readonly string[];
  /** Graphs of one class are equivalent. Those of two classes are not, unless `undecided` lists the classes. */
  readonly classes: readonly (readonly string[])[];
  /** Pairs of classes, by their first graphs. */
  readonly undecided: readonly { readonly graphs: readonly [string, string]; readonly reason: string }[];
  /** Pairs of classes, by their first graphs, that have the same separations but differ in a mark of a `cpdag` or `pag`. */
  readonly marks?: readonly { readonly graphs: readonly [string, string]; readonly why: string }[];
  /** Under observation alone: graphs of one class that mark the same exposure and outcome, yet disagree about the effect. */
  readonly disputes?: readonly { readonly graphs: readonly [string, string]; readonly why: string }[];
  /**
   * Each `cpdag` or `pag` that is in no class, as its added marks fit only some graphs of one, or graphs of several.
   * It is equivalent to those of `fits`, and to no other but perhaps those of `undecided`.
   */
  readonly overlaps?: readonly {
    readonly graph: string;
    readonly fits: readonly string[];
    readonly undecided: readonly string[];
  }[];
  /** One for each other pair of classes, by their first graphs. It holds for their other graphs too. */
  readonly witnesses: readonly Witness[];
  /** False if some pair of classes that differ is in neither `witnesses` nor `marks`. `compare` gives any of them. */
  readonly witnessesComplete: boolean;
}

/** How to tell two graphs apart. */
export interface PairDesign {
  readonly graphs: readonly [string, string];
  /** `none-found` speaks only of what was tried, and `already-apart` of the experiments already done. */
  readonly outcome: 'found' | 'none-found' | 'already-apart' | 'identical' | 'undecided';
  /** For people to read. */
  readonly explanation: string;
  /** Each is enough by itself. The mildest come first. */
  readonly suggestions: readonly (Proposal & { readonly witness: Witness })[];
  /** False if a candidate was not tried, or was undecided. */
  readonly complete: boolean;
  /** With `already-apart`. */
  readonly witness?: Witness;
  readonly assumptions?: readonly string[];
  /** What was tried, for people to read. */
  readonly notes: readonly string[];
}

/** Each means what the command's flag of that name means. `graph` goes with `identify`. */
export interface DesignOptions extends GraphOptions {
  readonly from?: string;
  readonly budget?: number;
  readonly identify?: boolean;
}

export interface FileDesign<Kind extends CostedPlan | Plan = Plan> {
  /** One for each set of graphs with the same observed nodes. */
  readonly plans: readonly Kind[];
  /** Which graphs have no plan, and why. */
  readonly notes: readonly string[];
}
