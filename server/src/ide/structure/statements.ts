import type { ExperimentSyntax, Statement, Tree } from '../../syntax/tree';

export const statementsOf = ({ items }: Tree): Statement[] =>
  items.flatMap((item) => (item.kind === 'block' ? item.statements : item));

/** Those that it declares or removes, or lists after `under`. */
export function experimentsIn(statement: Statement): readonly ExperimentSyntax[] {
  if (statement.kind === 'intervention') return statement.experiments;
  return (statement.kind === 'claim' && statement.under?.experiments) || [];
}
