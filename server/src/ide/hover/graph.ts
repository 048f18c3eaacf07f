import type { Analysis } from '../../analysis/analysis';
import { countEquivalentDags, isDeclaredDag } from '../../analysis/classes/dag-class';
import {
  causalOrderOf,
  districtsOf,
  type Factorization,
  factorizationOf,
} from '../../analysis/factorization';
import { hasKnowledge, knowledgeOf } from '../../analysis/classes/knowledge';
import { magClassOf } from '../../analysis/classes/mag-class';
import { anyMember, isClass } from '../../analysis/classes/member';
import { bestAnswer, studyOf } from '../../analysis/effect/best-answer';
import { hasEffect } from '../../analysis/effect/effect';
import { describeFamily } from '../../analysis/regime';
import { summarise } from '../../analysis/summary';
import type { JobCache } from '../../base/job-cache';
import { listed, plural } from '../../base/wording';
import { OBSERVATIONAL } from '../../model/experiments/families';
import { slipIn } from '../../model/graphs/slip';
import type { DeclaredGraph, Family } from '../../model/model';
import { formatName } from '../../syntax/text/names';
import type { Factor } from '../../theory/factorization/factors';
import type { Search } from '../../base/search';
import { type Card, codes, type Row, type Text } from './markup';
import { laterRow, slowRow } from './slow-row';

const MOST_FACTORS = 12;
const MOST_DISTRICTS = 6;
/** MAGs are counted one by one, until this many nodes and edges have been looked at. */
const COUNTING_WORK = 500_000;

export function graphCard({ model, jobs }: Analysis, graph: DeclaredGraph): Card {
  const title = formatName(graph.name);
  if (graph.broken) return { title, subtitle: 'has an error, so it is not analysed', rows: [] };
  const { className, nodes, edges } = summarise(graph);
  const subtitle = `${className} · ${plural(nodes, 'node')} · ${plural(edges, 'edge')}`;
  if (nodes === 0) return { title, subtitle, rows: [] };
  const member = anyMember(graph);
  if ('reason' in member) return { title, subtitle, rows: [{ label: 'Class', text: [member.reason] }] };
  const targets = studyOf(model, graph);
  const sizes = (targets.experiments.length > 0 ? [OBSERVATIONAL, targets] : [OBSERVATIONAL]).map((family) =>
    slowRow(
      jobs,
      `Class ${hasKnowledge(member) ? 'with its marks' : describeFamily(family)}`,
      { graph: member, family },
      () => classSize(member, family),
    ),
  );
  const effect = hasEffect(graph) ? [effectRow(jobs, graph, targets)] : [];
  return {
    title,
    subtitle,
    rows: [...effect, ...(isClass(graph) ? [] : structureRows(jobs, graph)), ...sizes],
  };
}

function effectRow(jobs: JobCache, graph: DeclaredGraph, family: Family): Row {
  const roles = (['exposure', 'outcome', 'adjusted', 'untargetable'] as const).map((role) =>
    graph.nodesWithRole(role),
  );
  const part = JSON.stringify([roles, slipIn(graph)]);
  return slowRow(jobs, 'Effect', { graph, family, part }, function* () {
    const { line, equation } = yield* bestAnswer(jobs, graph, family);
    return equation ? [`${line}: `, { code: equation }] : [line];
  });
}

function structureRows(jobs: JobCache, graph: DeclaredGraph): Row[] {
  const subject = { graph, family: OBSERVATIONAL };
  return [
    laterRow(jobs, 'Districts', subject, () => districts(graph)),
    laterRow(jobs, 'Causal order', subject, () => codes(causalOrderOf(graph) ?? [], formatName)),
    slowRow(jobs, 'Factorization', subject, function* () {
      yield;
      const factorization = yield* factorizationOf(graph);
      return factorization.kind === 'none'
        ? [`none: ${factorization.reason}`]
        : product(factorization, factorization.factors);
    }),
  ];
}

/** A piece of code for each factor, so that a long product wraps between them. */
export function product(factorization: Factorization, factors: readonly Factor[]): Text {
  const terms = codes(factors, (factor) => factorization.text(factor), MOST_FACTORS);
  return terms.map((piece) => (piece === ', ' ? ' ' : piece));
}

function districts(graph: DeclaredGraph): Text {
  const all = districtsOf(graph);
  const joint = all.filter(({ length }) => length > 1);
  if (joint.length === 0) return ['each node alone'];
  const sets = codes(joint, (names) => `{${listed(names.map(formatName))}}`, MOST_DISTRICTS);
  return joint.length < all.length ? [...sets, '; each other node alone'] : sets;
}

function* classSize(graph: DeclaredGraph, family: Family): Search<Text> {
  const dags = yield* countEquivalentDags(graph.structure, family, knowledgeOf(graph));
  const uncounted = 'DAGs not counted, as that would take long';
  if (dags.kind === 'uncounted' && isDeclaredDag(graph)) return [uncounted];
  if (dags.kind === 'count' && isDeclaredDag(graph)) return [counted(dags.count, 'DAG')];
  yield;
  const mags = yield* countMags(graph, family);
  if (dags.kind === 'uncounted') return [`${mags}; ${uncounted}`];
  if (dags.kind === 'undecided') return [`${mags}; undecided whether a DAG is equivalent`];
  return [`${mags}; ${dags.kind === 'count' ? counted(dags.count, 'equivalent DAG') : 'no equivalent DAG'}`];
}

function* countMags(graph: DeclaredGraph, family: Family): Search<string> {
  const found = yield* magClassOf(graph, family);
  if (found.kind === 'none') return found.reason;
  const { size, edgeCount } = graph.structure.graph;
  const noun = family.experiments.length > 0 ? 'directed MAG' : 'MAG';
  let steps = COUNTING_WORK / (50 + size + edgeCount);
  let count = 0;
  for (const member of found.members()) {
    if (member !== undefined) count++;
    if (--steps < 0)
      return count > 1 ? `at least ${plural(count, noun)}` : `${noun}s not counted, as that would take long`;
    yield;
  }
  return plural(count, noun);
}

/** A count may have thousands of digits. */
function counted(count: bigint, noun: string): string {
  const digits = String(count);
  if (digits.length <= 15) return plural(Number(count), noun);
  return `about ${digits[0]}.${digits.slice(1, 3)} × 10^${digits.length - 1} ${noun}s`;
}
