import { OBSERVED } from '../../graph/mixed-graph';
import { Budget } from '../../base/budget';
import { experimentsActAlone, multisets } from '../../theory/design/candidates';
import { classesOf, coverWithin, greedyCover, type Labels, refines } from '../../theory/design/cover';
import type { Search } from '../../base/search';
import { graphAsRead } from '../named-i-graph';
import { formatProposed, type Proposed } from './proposal';
import type { Rivals } from './rivals';

type Experiments = readonly Proposed[];

interface Fewest {
  readonly experiments: Experiments;
  /** No fewer single-node experiments reach the goal: soft ones, or soft and perfect ones if `known` has one. */
  readonly proven: boolean;
}

/** The work that the exact search over partitions may do, in graphs looked at. */
const COVER_WORK = 2_000_000;

/** Few experiments that split the graphs as finely as all the `known` ones do. */
export function* fewest(rivals: Rivals, known: readonly Experiments[], goal: Labels): Search<Fewest> {
  if (known.flat().length <= 1) return { experiments: known.flat(), proven: rivals.undecided === 0 };
  const candidates = singles(rivals, known);
  const open = classesOf(rivals.start).reduce((sum, { length }) => sum + (length > 1 ? length : 0), 0);
  const surveyed = candidates.length * open <= rivals.budget.left;
  const moves = [...(surveyed ? candidates.map((each) => [each]) : []), ...known];
  const options: Labels[] = [];
  for (const [place, move] of moves.entries()) {
    const isKnown = place >= moves.length - known.length;
    options.push(isKnown || !rivals.budget.spent ? yield* rivals.split(move) : rivals.start);
  }
  const isComplete = surveyed && !rivals.budget.spent;
  const chosen = yield* greedyCover(rivals.start, options, goal);
  const greedy = together(chosen.map((place) => moves[place]));

  let best: Fewest = { experiments: greedy, proven: false };
  const actAlone =
    rivals.family.mode !== 'controlled' &&
    rivals.graphs.every(({ structure }) => experimentsActAlone(graphAsRead(structure)));
  if (!actAlone) best = yield* fewestAsFamilies(rivals, greedy, candidates, goal);
  else if (isComplete) {
    const cover = yield* fewestOptions(rivals.start, options, goal, chosen);
    best = { experiments: cover.places.flatMap((place) => moves[place]), proven: cover.proven };
  }
  const experiments = yield* soften(rivals, best.experiments, goal);
  return { experiments, proven: (best.proven || experiments.length === 1) && rivals.undecided === 0 };
}

function singles({ graphs: [{ structure }] }: Rivals, known: readonly Experiments[]): Proposed[] {
  const nodes = structure.names.filter((_, node) => structure.graph.status[node] === OBSERVED);
  const kinds = known.flat().some(({ perfect }) => perfect) ? [false, true] : [false];
  return kinds.flatMap((perfect) => nodes.map((node) => ({ node, perfect })));
}

/** Each experiment as often as the move that needs it most often. */
function together(moves: readonly Experiments[]): Proposed[] {
  const all = new Map<string, Proposed>();
  for (const move of moves) {
    const texts = move.map(formatProposed);
    texts.forEach((text, i) => all.set(texts.indexOf(text) < i ? `${text}@2` : text, move[i]));
  }
  return [...all.values()];
}

function* fewestOptions(
  start: Labels,
  options: readonly Labels[],
  goal: Labels,
  places: readonly number[],
): Search<{ places: readonly number[]; proven: boolean }> {
  const budget = new Budget(COVER_WORK / (start.length + options.length));
  const useful = [...options.keys()].filter((place) => !refines(start, options[place]));
  for (;;) {
    const search = coverWithin(places.length - 1, start, options, goal, useful);
    const smaller = yield* budget.run(search, budget.left);
    if (smaller === undefined || smaller === 'none') return { places, proven: smaller === 'none' };
    places = smaller;
  }
}

/** Where experiments can do more together than each does alone, every smaller family has to be tried as a whole. */
function* fewestAsFamilies(
  rivals: Rivals,
  experiments: Experiments,
  candidates: Experiments,
  goal: Labels,
): Search<Fewest> {
  shrinking: while (experiments.length > 1) {
    const withOneLess = experiments.map((_, spare) => experiments.filter((_, i) => i !== spare));
    for (const families of [withOneLess, multisets(candidates, experiments.length - 1)]) {
      for (const smaller of families) {
        if (rivals.budget.spent) return { experiments, proven: false };
        if (!refines(yield* rivals.split(smaller), goal)) continue;
        experiments = smaller;
        continue shrinking;
      }
    }
    break;
  }
  return { experiments, proven: true };
}

/** Makes soft each perfect experiment that need not be perfect. */
function* soften(rivals: Rivals, experiments: Experiments, goal: Labels): Search<Experiments> {
  for (const [place, { node, perfect }] of experiments.entries()) {
    if (!perfect || rivals.budget.spent) continue;
    const milder = experiments.map((each, i) => (i === place ? { node, perfect: false } : each));
    if (refines(yield* rivals.split(milder), goal)) experiments = milder;
  }
  return experiments;
}
