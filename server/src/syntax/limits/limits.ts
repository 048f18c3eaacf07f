import type { Diagnostic, Span } from '../diagnostic';

/** Input past one of these is refused before the memory is spent. docs/language.md lists them. */
export const LIMITS = {
  characters: 30_000_000,
  lines: 3_000_000,
  /** Comments count too. */
  tokens: 3_000_000,
  nesting: 32,
  chainedFiles: 32,
  syntaxErrors: 500,
  /** On names, graphs and claims. Those past it are counted, and not kept. */
  diagnostics: 10_000,
  /** Named ones. */
  graphs: 5_000,
  settings: 5_000,
  layouts: 5_000,
  claims: 50_000,
  nodes: 500_000,
  /** In one graph, written as `a -> a`. Each is an error. */
  selfLoops: 10_000,
  /** In one graph, once groups and `extends` are expanded. */
  edges: 1_000_000,
  /** Nodes, edges and experiments of all graphs together. */
  expanded: 5_000_000,
  /** In one graph, one setting, one `under` list, or at the top level. */
  experiments: 5_000,
  /** Graphs times the experiments at the top level and in settings, each of which is tried on each graph. */
  applications: 1_000_000,
  /** Distinct targets under `controlled`, where each pair of them gives a node. */
  controlledTargets: 200,
} as const;

/** Of one file that a `data` statement names. A JavaScript string holds little more. */
export const MAX_TABLE_BYTES = 500_000_000;

export const limitError = (span: Span, limit: number, what: string): Diagnostic => ({
  code: 'limit',
  severity: 'error',
  span,
  message: `past the limit of ${limit.toLocaleString('en-US')} ${what}`,
  hint: 'No verdict is given on input that was cut short, so make it smaller or split the file.',
});
