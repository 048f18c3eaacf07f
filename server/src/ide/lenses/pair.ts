// One lens for each pair of graphs, whatever it is compared under.
import type { Analysis } from '../../analysis/analysis';
import { assumptions, assumptionNotes } from '../../analysis/assumptions';
import { describeOpenPath, describeWitness } from '../../analysis/claims/equivalent';
import { fitJob } from '../../analysis/compare/fit';
import { contestKey, type NamedWitness } from '../../analysis/compare/pair';
import { edgeDistance, formName } from '../../analysis/distances/distances';
import { disputeOf } from '../../analysis/effect/disputes';
import { briefFamily, describeFamily } from '../../analysis/regime';
import type { Search } from '../../base/search';
import { plural } from '../../base/wording';
import type { DeclaredGraph, Family } from '../../model/model';
import { formatName } from '../../syntax/text/names';
import type { Pair } from '../../theory/equivalence/mag-difference';
import { familyPicks } from '../preview/subject';
import { describeIMap } from './imap';
import { afterTheOthers, type LensContent, sentences, type Show } from './lens';

export interface PairLens {
  /** In source order. */
  readonly graphs: Pair<DeclaredGraph>;
  readonly families: readonly Family[];
  /** It stands above a setting, and not above the later graph. */
  readonly namesBoth?: boolean;
  /** A reason would push the verdict on another graph out of sight. */
  readonly isBrief?: boolean;
}

interface Finding {
  readonly kind: 'different' | 'undecided' | 'equivalent';
  readonly family: Family;
  readonly reason?: string;
  readonly details?: readonly string[];
  readonly witness?: NamedWitness;
}

const isObservational = ({ family }: Finding): boolean => family.experiments.length === 0;

/** `differs from G under soft <1>: <1> ⊥ 2 holds only in G · SHD 1 · equivalent observationally` */
export function* pairLens(analysis: Analysis, lens: PairLens, show: Show): Search<LensContent> {
  const findings: Finding[] = [];
  for (const family of lens.families) {
    findings.push(yield* find(analysis, lens.graphs, family));
    show(describe(analysis, lens, findings));
  }
  const different = findings.find(({ kind }) => kind === 'different');
  const distance = different && (yield* distanceOf(analysis, lens.graphs, different.family));
  if (distance) show(describe(analysis, lens, findings, distance));
  const observed = findings.find(isObservational);
  if (observed?.witness)
    return describe(
      analysis,
      lens,
      findings,
      distance,
      yield* describeIMap(analysis, lens.graphs, observed.witness),
    );
  // No data tell equivalent graphs apart, yet they may call for different analyses.
  const title = observed?.kind === 'equivalent' ? yield* disputeOf(analysis.jobs, lens.graphs) : undefined;
  return describe(analysis, lens, findings, distance, { title });
}

/** `SHD 2`, as `cgraph compare` has it. */
function* distanceOf(
  { jobs }: Analysis,
  graphs: Pair<DeclaredGraph>,
  family: Family,
): Search<LensContent | undefined> {
  const [first, second] = graphs.map((graph) => graph.memberOf ?? graph);
  function* search(): Search<LensContent | undefined> {
    const distance = yield* edgeDistance(first, second, family);
    if ('reason' in distance) return undefined;
    const { shd, form, truth, guess } = distance;
    const where =
      truth.isWritten && guess.isWritten ? '' : `, with each graph as its ${formName(form, family)}`;
    return {
      title: `SHD ${shd}`,
      tooltip: `SHD: the edges of ${plural(shd, 'pair')} of nodes differ${where}`,
    };
  }
  yield* afterTheOthers();
  return yield* jobs.job(['shd', contestKey([first, second], family)], search).wait();
}

function* find(analysis: Analysis, graphs: Pair<DeclaredGraph>, family: Family): Search<Finding> {
  const verdict = yield* analysis.compare(graphs[0], graphs[1], family).wait();
  if (verdict.kind === 'undecided') return { kind: 'undecided', family, reason: verdict.reason };
  if (verdict.kind === 'different') {
    const { witness } = verdict;
    const details = [describeOpenPath(witness), `Why: ${witness.difference.text}`];
    return { kind: 'different', family, reason: describeWitness(witness), details, witness };
  }
  const marks = fitJob(analysis.jobs, graphs);
  const fit = marks && (yield* marks.wait());
  if (fit?.kind === 'undecided') return { kind: 'undecided', family, reason: fit.reason };
  if (fit?.kind === 'misfit')
    return { kind: 'different', family, reason: fit.text, details: [`Why: ${fit.why}`] };
  return { kind: 'equivalent', family };
}

const VERDICTS = { different: 'not equivalent', undecided: 'undecided', equivalent: 'equivalent' } as const;

/** What tells the graphs apart leads, and the other verdicts follow it unless they only repeat it. */
function describe(
  { model }: Analysis,
  { graphs, namesBoth, isBrief }: PairLens,
  findings: readonly Finding[],
  distance?: LensContent,
  remark: Partial<LensContent> = {},
): LensContent {
  const ofKind = (kind: Finding['kind']): Finding[] => findings.filter((each) => each.kind === kind);
  const regimes = (some: readonly Finding[]): string =>
    some.map(({ family }) => briefFamily(family)).join(' and ');
  const [first, second] = graphs.map(({ name }) => formatName(name));
  const lead = ofKind('different').at(0) ?? ofKind('undecided').at(0) ?? findings.at(-1)!;
  const relation = {
    different: namesBoth ? `${second} differs from ${first}` : `differs from ${first}`,
    undecided: `undecided whether ${namesBoth ? second : 'it'} differs from ${first}`,
    equivalent: `${namesBoth ? `${second} is ` : ''}equivalent to ${first}`,
  }[lead.kind];
  // Graphs that differ observationally simply differ.
  const stated = lead.kind === 'equivalent' ? findings : isObservational(lead) ? [] : [lead];
  const others = (['undecided', 'equivalent'] as const)
    .filter((kind) => kind !== lead.kind && ofKind(kind).length > 0)
    .map((kind) => `${kind} ${regimes(ofKind(kind))}`);
  const verdict = `${relation} ${regimes(stated)}`.trimEnd();
  const full = [
    lead.reason ? `${verdict}: ${lead.reason}` : verdict,
    distance?.title,
    ...others,
    remark.title,
  ];
  return {
    title: isBrief ? verdict : full.filter(Boolean).join(' · '),
    whole: sentences(
      ...findings.map(({ kind, family, reason }) => {
        const sentence = `${first} and ${second} are ${VERDICTS[kind]} ${describeFamily(family)}`;
        return `${sentence}: ${reason ?? 'they imply the same separations'}`;
      }),
    ),
    tooltip: sentences(
      ...(lead.details ?? []),
      distance?.tooltip,
      remark.title && `Also, ${remark.title}`,
      remark.tooltip,
      ...new Set(findings.flatMap(({ family }) => assumptionNotes(assumptions(graphs, family)))),
    ),
    graph: graphs[1].name,
    picks: { against: graphs[0].name, ...familyPicks(model, graphs, lead.family) },
  };
}
