import type { Question, Term } from '../../model/model';
import { cutInto } from '../../theory/intervention/perfect';
import { openPath } from '../../theory/separation/separation';
import { describeFamily, familySuffix } from '../regime';
import { type NamedPath, NamedIGraph, iGraphOf } from '../named-i-graph';
import type { Answer } from './answer';

export function answerSeparated({
  graph,
  a,
  b,
  given,
  family,
  cut,
}: Question & { kind: 'separated' }): Answer {
  const whole = iGraphOf(graph.structure, family);
  const named =
    cut.length > 0 ? new NamedIGraph(graph.structure, family, cutInto(whole.igraph.base, cut)) : whole;
  const nodesOf = (terms: readonly Term[]): number[] =>
    terms.map(({ kind, index }) => (kind === 'node' ? index : named.omega(index)));
  const found = openPath(named.igraph.graph, nodesOf(a), nodesOf(b), nodesOf(given));
  const regime = family.experiments.length > 0 ? ` ${describeFamily(family)}` : '';
  const worded = (answer: string, reason: string): Pick<Answer, 'explanation' | 'brief'> => ({
    explanation: `${answer}${regime}: ${reason}`,
    brief: `${answer}: ${reason}${familySuffix(family)}`,
  });
  if (found === undefined) return { verdict: 'true', ...worded('separated', 'every path is blocked') };
  const path = named.path(found);
  return {
    verdict: 'false',
    ...worded('connected', `${path.text} is open${whyOpen(named, path, nodesOf(given))}`),
    path,
  };
}

/** For a path that looks blocked to a reader who knows d-separation alone. */
function whyOpen(named: NamedIGraph, { nodes, arrows }: NamedPath, given: readonly number[]): string {
  const conditions = new Map(
    [...given, ...named.structure.graph.selection].map((node) => [named.name(node), node]),
  );
  const passed = nodes.find(
    (name, i) => conditions.has(name) && !(arrows[i - 1].endsWith('>') && arrows[i].startsWith('<')),
  );
  return passed === undefined
    ? ''
    : `, as ${named.text(conditions.get(passed)!)} blocks nothing within its feedback loop`;
}
