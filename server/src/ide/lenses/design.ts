import type { Analysis } from '../../analysis/analysis';
import { assumptions, briefly, assumptionNotes } from '../../analysis/assumptions';
import { describeWitness } from '../../analysis/claims/equivalent';
import { type NextStep, nextStep } from '../../analysis/design/next-step';
import { laboratoryOf } from '../../analysis/design/laboratory';
import { groupFamily } from '../../analysis/design/plan';
import { assumptionsOfTrials, stepsFor } from '../../analysis/design/proposal';
import { hasEffect } from '../../analysis/effect/effect';
import { memo } from '../../base/memo';
import { type TellApart, tellApartJob } from '../../analysis/design/tell-apart';
import { describeTried, hasCosts, planNotes } from '../../analysis/design/wording';
import { listed, plural } from '../../base/wording';
import { pairFamily } from '../../model/experiments/families';
import type { DeclaredGraph, Family, Model } from '../../model/model';
import { formatName } from '../../syntax/text/names';
import type { Pair } from '../../theory/equivalence/mag-difference';
import type { Search } from '../../base/search';
import { PAIRWISE_GRAPHS } from './comparisons';
import { type Lens, type LensContent, afterTheOthers, dataLens, searchingLens, sentences } from './lens';

/**
 * A lens cannot be taken back once it is listed, so listing spends this much work on the pairs' verdicts, which their
 * own lenses need anyway, to leave out the pairs that are not equivalent.
 */
const LISTING_WORK = 100_000;
const STEPS_FOR_A_PAIR = 20;

/** What would tell each equivalent pair apart, and a plan for each group of more than two graphs. */
export function designLenses(analysis: Analysis): Lens[] {
  const { model } = analysis;
  if (model.brokenExperiments) return [];
  const lenses: Lens[] = [];
  // With data, a plan waits for the tests of its graphs.
  const planLens = model.data.sources.length > 0 ? dataLens : searchingLens;
  let work = LISTING_WORK;
  const mayBeEquivalent = ([earlier, later]: Pair<DeclaredGraph>, family: Family): boolean => {
    const job = analysis.compare(earlier, later, family);
    const cost = LISTING_WORK / stepsFor(LISTING_WORK, earlier, family);
    for (let steps = 0; steps < STEPS_FOR_A_PAIR && work > 0 && !job.done; steps++, work -= cost)
      job.advance(1);
    return !job.done || job.result?.kind === 'equivalent';
  };
  for (const comparison of analysis.comparisons().items) {
    if (comparison.source.kind !== 'observational') continue;
    // The members of a `cpdag` or `pag` respond differently to an experiment.
    const graphs = comparison.graphs.filter(({ memberOf }) => memberOf === undefined);
    if (!hasExperiments(model) && !mayPlanExperiments(graphs)) continue;
    if (graphs.length > 2) lenses.push(planLens(graphs[0].nameSpan.start, plan(analysis, graphs)));
    if (graphs.length > PAIRWISE_GRAPHS) continue;
    graphs.forEach((later, place) => {
      const peers = graphs
        .slice(0, place)
        .filter((earlier) => mayBeEquivalent([earlier, later], pairFamily(model, earlier, later)));
      if (peers.length > 0)
        lenses.push(
          searchingLens(later.nameSpan.start, hints(analysis, peers, later, comparison.graphs.length)),
        );
    });
  }
  return lenses;
}

/** Rivals about an effect, with no experiment and no price for one, are an observational study. */
export const mayPlanExperiments = (rivals: readonly DeclaredGraph[]): boolean =>
  rivals.length > 1 && (!rivals.some(hasEffect) || hasCosts(laboratoryOf(rivals)));

export const hasExperiments = memo(
  ({ graphs, experiments, settings, claims }: Model): boolean =>
    experiments.length + settings.length > 0 ||
    graphs.some((graph) => graph.experiments.length > 0) ||
    claims.some(({ question }) => question.kind !== 'error' && question.family.experiments.length > 0),
);

/** What is the same for all its peers is said once. */
function* hints(
  analysis: Analysis,
  peers: readonly DeclaredGraph[],
  graph: DeclaredGraph,
  rivals: number,
): Search<LensContent> {
  yield* afterTheOthers();
  const from = (some: readonly DeclaredGraph[]): string =>
    rivals === 2 ? 'them apart' : `it from ${some.map(({ name }) => formatName(name)).join(' and ')}`;
  const each: LensContent[] = [];
  const shared = new Set<string>();
  for (const peer of peers) {
    const found = yield* tellApartJob(
      analysis.jobs,
      [peer, graph],
      pairFamily(analysis.model, peer, graph),
      1,
    ).wait();
    each.push(hint(found, [peer, graph], from([peer])));
    shared.add(hint(found, [peer, graph], from(peers)).title);
  }
  const lines = new Set(each.flatMap(({ tooltip }) => tooltip?.split('\n') ?? []));
  const titles = shared.size === 1 ? [...shared] : each.map(({ title }) => title);
  return { ...each[0], title: titles.join(' · '), tooltip: sentences(...lines) };
}

/** `<2> would tell them apart` */
function hint(found: TellApart, graphs: Pair<DeclaredGraph>, them: string): LensContent {
  const [first, second] = graphs.map(({ name }) => formatName(name));
  const graph = graphs[1].name;
  const picks = { against: graphs[0].name };
  if (found.kind === 'identical') return { title: `the same graph as ${first}`, graph, picks };
  if (found.kind === 'different')
    return { title: `no further experiment is needed to tell ${them}`, graph, picks };
  if (found.kind === 'undecided')
    return { title: `undecided what would tell ${them}`, tooltip: sentences(found.reason), graph, picks };
  const [suggestion] = found.suggestions;
  const restsOn = assumptionsOfTrials(graphs);
  if (suggestion === undefined) {
    const caveats = [
      ...(found.undecided.length > 0 ? [`${found.undecided.length} undecided`] : []),
      ...(found.stopped ? ['search cut short'] : []),
    ];
    return {
      title: [`no experiment tried would tell ${them}${briefly(restsOn)}`, ...caveats].join(' · '),
      tooltip: sentences(describeTried(found), ...assumptionNotes(restsOn)),
      graph,
      picks,
    };
  }
  return {
    title: `${suggestion.text} would tell ${them}${briefly(restsOn)}`,
    tooltip: sentences(
      `Then ${describeWitness(suggestion.witness)}`,
      `The claim ${first} ~ ${second} under ${suggestion.under} is false`,
      found.undecided.length > 0 ? describeTried(found) : undefined,
      ...assumptionNotes(restsOn),
    ),
    graph,
    picks: { ...picks, setting: suggestion.under },
  };
}

/** `<1>, <3> would tell all 4 graphs apart · proven fewest` */
function* plan(analysis: Analysis, rivals: readonly DeclaredGraph[]): Search<LensContent> {
  yield* afterTheOthers();
  const family = groupFamily(analysis.model, rivals);
  const step = yield* nextStep(analysis, rivals, family);
  const graph = rivals[0].name;
  if (step.kind === 'undecided')
    return { title: 'undecided which experiments to run', tooltip: sentences(step.reason), graph };
  const { plan: found, graphs, refuted } = step;
  if (graphs.length < 2) {
    const left = graphs.length === 0 ? 'no graph' : `only ${formatName(graphs[0].name)}`;
    return {
      title: `the data leave ${left}, so no plan is needed`,
      tooltip: sentences(...planNotes(step)),
      graph,
    };
  }
  const isEmpty = found.experiments.length === 0;
  const restsOn =
    isEmpty && found.unsplit.length === 0 ? assumptions(graphs, family) : assumptionsOfTrials(graphs);
  const isOpen = found.unsplit.some(({ why }) => why === 'budget' || why === 'undecided');
  return {
    title: [
      `${describePlan(step)}${briefly(restsOn)}`,
      ...(isOpen ? ['some left open'] : []),
      ...(refuted.length > 0 ? [`${refuted.length} refuted left out`] : []),
    ].join(' · '),
    tooltip: sentences(
      isEmpty ? undefined : `With the experiments given: under ${found.under}`,
      ...planNotes(step, 5),
      ...assumptionNotes(restsOn),
    ),
    graph,
    picks: isEmpty ? undefined : { setting: found.under },
  };
}

function describePlan({ plan, lab, graphs: { length: count } }: NextStep): string {
  const { labels, classes, unsplit, cost, provenCheapest, provenSmallest } = plan;
  const all = `all ${plural(count, 'graph')}`;
  if (labels.length === 0) {
    if (classes.length === count) return `${all} are told apart already`;
    if (unsplit.every(({ why }) => why === 'identical')) return 'only identical graphs are not told apart';
    return `no experiment tried would tell more of the ${plural(count, 'graph')} apart`;
  }
  const effect =
    classes.length === count
      ? `tell ${all} apart`
      : `split ${plural(count, 'graph')} into ${classes.length} classes`;
  const size = labels.length === 1 ? '' : provenSmallest ? ' · proven fewest' : ' · fewer may do';
  const price = ` · cost ${cost}, ${provenCheapest ? 'proven cheapest' : 'less may do'}`;
  return `${listed([...labels], 5)} would ${effect}${hasCosts(lab) ? price : size}`;
}
