// Plain data and messages that the server, the client, the preview's page and the exporters share.
import type { Edge } from './edges';

export interface GraphData {
  readonly name: string;
  readonly kind: 'graph' | 'lmg' | 'mag' | 'cpdag' | 'pag';
  readonly nodes: readonly NodeData[];
  readonly edges: readonly EdgeData[];
  /** Which way causes point in a picture. Without it, down. */
  readonly direction?: 'down' | 'right';
}

export interface NodeData {
  /** Unique in its graph. An ω node is named as in a claim: `<1,4>`, `<1,4>@2`. */
  readonly name: string;
  readonly roles: readonly ('latent' | 'selection' | 'exposure' | 'outcome' | 'adjusted' | 'untargetable')[];
  readonly attributes?: Readonly<Record<string, string>>;
  /** Present on an ω node. */
  readonly experiment?: ExperimentData;
  /** Two experiments hit it, and it is selection-adjacent. */
  readonly doublyIntervened?: boolean;
}

export interface EdgeData extends Edge {
  readonly attributes?: Readonly<Record<string, string>>;
}

export interface ExperimentData {
  readonly target: readonly string[];
  readonly perfect: boolean;
  readonly alias?: string;
  readonly cost?: number;
}

/** The most that one picture holds. */
export const DRAWING_LIMITS = { nodes: 2000, edges: 5000 } as const;

/** The editor's command, which asks the user and then runs the two below. */
export const ANALYSE_COMMAND = 'cgraph.analyse';

/** A command of the server. It takes `ChoicesParams`, and gives `AnalysisChoices`. */
export const CHOICES_COMMAND = 'cgraph.analysisChoices';

export interface ChoicesParams {
  readonly uri: string;
  readonly position?: { readonly line: number; readonly character: number };
}

export interface AnalysisChoices {
  readonly analyses: readonly AnalysisChoice[];
  /** The one at the cursor comes first. */
  readonly graphs: readonly GraphChoices[];
}

export interface AnalysisChoice {
  readonly name: string;
  readonly summary: string;
  readonly nodes?: 'optional' | 'pair';
  /** It is about all the graphs that the chosen one can be compared with. */
  readonly wholeFile?: boolean;
  /** Its answer is the same under any experiments. */
  readonly ignoresExperiments?: boolean;
}

export interface GraphChoices {
  readonly name: string;
  readonly nodes: readonly string[];
  /** Without `under`, the default targets. */
  readonly families: readonly { readonly under?: string; readonly summary: string }[];
  /** The same for an analysis of the whole file, whose default targets are those of all the graph's rivals. */
  readonly rivalFamilies: GraphChoices['families'];
}

/** A command of the server. It takes `AnalysisParams`, and gives an `AnalysisResult`. */
export const RUN_ANALYSIS_COMMAND = 'cgraph.runAnalysis';

export interface AnalysisParams {
  readonly uri: string;
  readonly analysis: string;
  /** Without it, the first. */
  readonly graph?: string;
  readonly under?: string;
  readonly nodes?: readonly string[];
}

export type AnalysisResult =
  | { readonly kind: 'text'; readonly language: 'plaintext' | 'cgraph' | 'latex'; readonly text: string }
  | { readonly kind: 'none'; readonly reason: string };

/** A command of the server. It takes `ImportParams`, and gives an `ImportResult`. */
export const RUN_IMPORT_COMMAND = 'cgraph.runImport';

export interface ImportParams {
  readonly text: string;
  readonly fileName?: string;
  /** As after `--from`. */
  readonly from?: string;
}

export type ImportResult =
  | ExchangeResult
  /** Ask the user, and send the choice's name as `from`. */
  | {
      readonly kind: 'choose';
      readonly question: string;
      readonly choices: readonly { readonly name: string; readonly summary: string }[];
    };

/** A command of the server. It takes `SimulateParams`, and gives a `SimulateResult`. */
export const RUN_SIMULATE_COMMAND = 'cgraph.runSimulate';

export interface SimulateParams {
  readonly uri: string;
  readonly graph?: string;
  /** What the table will be called. */
  readonly fileName: string;
}

export type SimulateResult =
  /** The `statement` that reads it is left out where the text has data already, with which it must not be mixed. */
  | { readonly kind: 'table'; readonly csv: string; readonly statement?: string }
  | { readonly kind: 'none'; readonly reason: string };

/** A command of the server. It takes `ExportParams`, and gives an `ExchangeResult`. */
export const RUN_EXPORT_COMMAND = 'cgraph.runExport';

export interface ExportParams {
  readonly uri: string;
  /** Without it, the first. */
  readonly graph?: string;
  readonly to:
    | 'dagitty'
    | 'dot'
    | 'tetrad'
    | 'mermaid'
    | 'lavaan'
    | 'csv'
    | 'json'
    | 'sif'
    | 'graphml'
    | 'node-link'
    | 'matrix'
    | 'lingam'
    | 'pcalg-cpdag'
    | 'pcalg-pag'
    | 'causal-learn';
}

export type ExchangeResult =
  | { readonly kind: 'text'; readonly text: string; readonly warnings: readonly string[] }
  | { readonly kind: 'none'; readonly reason: string };
