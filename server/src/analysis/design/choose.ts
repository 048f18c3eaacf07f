// Choosing a plan's experiments: from a menu, or from the single nodes.
import type { Search } from '../../base/search';
import { OBSERVED } from '../../graph/mixed-graph';
import { experimentsActAlone } from '../../theory/design/candidates';
import { cheapest, type Choice, exceeds, type Option } from '../../theory/design/cheapest';
import { classCount, classesOf, type Labels, meet, refines } from '../../theory/design/cover';
import { graphAsRead } from '../named-i-graph';
import { type Candidate, type Laboratory, targetCost } from './laboratory';
import { experimentOf, formatProposed, type Proposed, roomIn } from './proposal';
import type { Rivals } from './rivals';

export interface Chosen {
  readonly candidates: readonly Candidate[];
  /** The classes that all the candidates would make, as far as that is known. */
  readonly goal: Labels;
  /** Each candidate was tried, and all together. */
  readonly isSurveyed: boolean;
  /** No choice makes more classes within the budget, or as many for less. */
  readonly proven: boolean;
  /** So the cheapest choice is also the smallest. */
  readonly costsAreEqual: boolean;
}

export const splitBy = (rivals: Rivals, candidates: readonly Candidate[]): Search<Labels> =>
  rivals.split(candidates.map(({ experiment }) => experiment));

const actAlone = ({ family, graphs }: Rivals): boolean =>
  family.mode !== 'controlled' &&
  graphs.every(({ structure }) => experimentsActAlone(graphAsRead(structure)));

const haveEqualCosts = (candidates: readonly Candidate[]): boolean =>
  candidates.every(({ planned }) => planned.cost === candidates[0].planned.cost);

/** Each candidate is used once at most. Those of the seed are tried even when the steps have run out. */
export function* choose(
  rivals: Rivals,
  candidates: readonly Candidate[],
  budget: number,
  seed?: Choice,
): Search<Chosen> {
  const options: Option[] = [];
  let isSurveyed = true;
  for (const [place, candidate] of candidates.entries()) {
    const isTried = !rivals.budget.spent || seed?.places.includes(place) === true;
    isSurveyed &&= isTried;
    options.push({
      labels: isTried ? yield* splitBy(rivals, [candidate]) : rivals.start,
      cost: candidate.planned.cost,
    });
  }
  let goal = options.reduce((sofar, { labels }) => meet(sofar, labels), seed?.labels ?? rivals.start);

  function* jointly(places: readonly number[]): Search<Labels | undefined> {
    if (rivals.budget.spent || places.length > roomIn(rivals.family)) return undefined;
    return yield* splitBy(
      rivals,
      places.map((place) => candidates[place]),
    );
  }
  const together = actAlone(rivals) ? undefined : jointly;
  if (together && classCount(goal) < goal.length) {
    const places = [...candidates.keys()];
    const labels = yield* together(places);
    if (labels === undefined) isSurveyed = false;
    else if (!refines(goal, labels)) [goal, seed] = [meet(goal, labels), { places, labels }];
  }
  const { places, proven } = yield* cheapest({ start: rivals.start, options, budget, together, seed });
  return {
    candidates: places.map((place) => candidates[place]),
    ...{ goal, isSurveyed, proven: proven && isSurveyed, costsAreEqual: haveEqualCosts(candidates) },
  };
}

/**
 * Among the experiments on one observed node: soft ones, or soft and perfect ones if `known` has one. The `known`
 * ones together make the classes `goal`.
 */
export function* chooseSingles(
  rivals: Rivals,
  lab: Laboratory,
  known: readonly (readonly Proposed[])[],
  goal: Labels,
): Search<Chosen> {
  const { structure } = rivals.graphs[0];
  const single = ({ node, perfect }: Proposed): Candidate => ({
    experiment: experimentOf({ node, perfect }),
    planned: { node, perfect, target: [node], cost: targetCost(lab, [node]) },
  });
  const nodes = structure.names.filter(
    (name, node) => structure.graph.status[node] === OBSERVED && !lab.untargetable.has(name),
  );
  const on = (perfect: boolean): Proposed[] => nodes.map((node) => ({ node, perfect }));
  const isAlone = actAlone(rivals);
  // A separation has two ends, so a third experiment on a node adds nothing to two.
  const all = numbered([
    ...on(false),
    ...(isAlone ? [] : on(false)),
    ...(known.flat().some(({ perfect }) => perfect) ? on(true) : []),
  ]);
  const found = new Map(known.flatMap((move) => [...numbered(move)]));
  const [every, needed] = [all, found].map((each) => [...each.values()].map(single));
  const costsAreEqual = haveEqualCosts(every);

  const isLeast = ({ planned: { cost } }: Candidate): boolean =>
    !exceeds(cost, lab.budget) && every.every(({ planned }) => planned.cost >= cost);
  const isPlain = needed.length <= 1 && needed.every(isLeast);
  const open = classesOf(rivals.start).reduce((sum, { length }) => sum + (length > 1 ? length : 0), 0);
  const canSurvey = every.length * open <= rivals.budget.left;
  if (isPlain && (isAlone || !canSurvey || classCount(goal) === goal.length))
    return { candidates: needed, goal, isSurveyed: true, proven: true, costsAreEqual };

  const places = [...(canSurvey ? all : found).keys()].flatMap((key, place) => (found.has(key) ? place : []));
  const chosen = yield* choose(rivals, canSurvey ? every : needed, lab.budget, { places, labels: goal });
  let { candidates } = chosen;
  // Each perfect experiment that need not be perfect is made soft.
  for (const [place, { planned }] of candidates.entries()) {
    if (!planned.perfect || rivals.budget.spent) continue;
    const milder = candidates.with(place, single({ node: planned.target[0], perfect: false }));
    if (refines(yield* splitBy(rivals, milder), yield* splitBy(rivals, candidates))) candidates = milder;
  }
  const isOneForAll =
    candidates.length === 1 &&
    isLeast(candidates[0]) &&
    refines(yield* splitBy(rivals, candidates), chosen.goal);
  return { ...chosen, candidates, costsAreEqual, proven: (chosen.proven && canSurvey) || isOneForAll };
}

/** By their text, with `@2` for a repeat. */
function numbered(experiments: readonly Proposed[]): Map<string, Proposed> {
  const all = new Map<string, Proposed>();
  for (const each of experiments) {
    const text = formatProposed(each);
    all.set(all.has(text) ? `${text}@2` : text, each);
  }
  return all;
}
