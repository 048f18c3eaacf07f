import { iGraphOf } from '../../analysis/named-i-graph';
import type { Asked, QuestionKind, Term } from '../../model/model';

/** What the picture shows of a claim, by name. A claim about whole graphs shows only its witness. */
export interface ClaimMarks {
  readonly sets?: { readonly ends: string[]; readonly given: string[] };
  /** The nodes of `do <…>`. */
  readonly cut?: readonly string[];
  /** Its explanation starts with a formula, which takes no capital. */
  readonly isFormula?: true;
}

const MARKS: { [K in QuestionKind]: (question: Asked<K>) => ClaimMarks } = {
  equivalent: () => ({}),
  imap: () => ({}),
  'minimal-imap': () => ({}),
  is: () => ({}),
  fits: () => ({}),
  'data-separated': () => ({}),
  separated({ graph: { structure }, family, a, b, given, cut }) {
    const named = iGraphOf(structure, family);
    const name = ({ kind, index }: Term): string => named.name(kind === 'node' ? index : named.omega(index));
    const sets = { ends: [...a, ...b].map(name), given: given.map(name) };
    return { sets, cut: cut.map((node) => structure.names[node]) };
  },
  invariant({ graph, family, nodes, given, omegas }) {
    const named = iGraphOf(graph.structure, family);
    const name = (node: number): string => named.name(node);
    const ends = [...nodes, ...omegas.map((index) => named.omega(index))].map(name);
    return { sets: { ends, given: given.map(name) }, isFormula: true };
  },
  adjust({ graph, exposures, outcomes, set }) {
    const name = (node: number): string => graph.structure.names[node];
    return { sets: { ends: [...exposures, ...outcomes].map(name), given: set.map(name) } };
  },
  identifiable({ graph, exposures, outcomes, given }) {
    const name = (node: number): string => graph.structure.names[node];
    return { sets: { ends: [...exposures, ...outcomes].map(name), given: given.map(name) } };
  },
};

export const claimMarks = <K extends QuestionKind>(question: Asked<K>): ClaimMarks =>
  MARKS[question.kind](question);
