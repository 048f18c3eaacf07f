// Graphs that no observational data tell apart may still call for different analyses.
import type { JobCache } from '../../base/job-cache';
import type { Search } from '../../base/search';
import { OBSERVATIONAL } from '../../model/experiments/families';
import type { DeclaredGraph } from '../../model/model';
import { formatName } from '../../syntax/text/names';
import { freeAdvice } from './advice';
import { hasEffect, namesWithRole } from './effect';
import { declaredQuestion, identification } from './identification';
import { minimalSetsDiffer } from './summary';

const endsOf = (graph: DeclaredGraph): string =>
  JSON.stringify((['exposure', 'outcome'] as const).map((role) => namesWithRole(graph, role).sort()));

const written = (graph: DeclaredGraph): DeclaredGraph => graph.memberOf ?? graph;

/** How two graphs that mark the same effect are known to disagree about it, as a clause. */
export function* disputeOf(jobs: JobCache, pair: readonly DeclaredGraph[]): Search<string | undefined> {
  const [a, b] = pair.map(written);
  if (!hasEffect(a) || endsOf(a) !== endsOf(b)) return undefined;
  yield;
  const [first, second] = [yield* freeAdvice(jobs, a), yield* freeAdvice(jobs, b)];
  if (minimalSetsDiffer(first, second)) return 'their adjustment sets differ';
  if (first.kind !== 'no-set' || second.kind !== 'no-set') return undefined;
  const [inA, inB] = [yield* hasFormula(jobs, a), yield* hasFormula(jobs, b)];
  if (inA === undefined || inB === undefined || inA === inB) return undefined;
  return `the effect is identifiable only in ${formatName((inA ? a : b).name)}`;
}

function* hasFormula(jobs: JobCache, graph: DeclaredGraph): Search<boolean | undefined> {
  const question = declaredQuestion(graph, OBSERVATIONAL);
  if ('reason' in question) return undefined;
  const { kind } = yield* identification(jobs, graph, question);
  return kind === 'undecided' ? undefined : kind === 'identifiable';
}

interface Dispute {
  readonly graphs: readonly [string, string];
  readonly why: string;
}

/** Each graph of a class is set against the first that has an answer about the same effect. */
export function* disputesIn(jobs: JobCache, members: readonly DeclaredGraph[]): Search<Dispute[]> {
  const marked = members.map(written).filter(hasEffect);
  if (marked.length < 2) return [];
  const firsts = new Map<string, DeclaredGraph>();
  const disputes: Dispute[] = [];
  for (const graph of marked) {
    const first = firsts.get(endsOf(graph));
    if (first) {
      const why = yield* disputeOf(jobs, [first, graph]);
      if (why) disputes.push({ graphs: [first.name, graph.name], why });
    } else if ((yield* freeAdvice(jobs, graph)).kind !== 'none') firsts.set(endsOf(graph), graph);
  }
  return disputes;
}
