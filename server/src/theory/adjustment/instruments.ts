import { CHILD, type MixedGraph, OBSERVED, positionsOf, sameItems } from '../../graph/mixed-graph';
import type { NodeSet } from '../../graph/node-set';
import { ancestorMask, descendants } from '../../graph/reachability';
import { possibleDescendants } from './amenability';
import { CAUSAL_NODE, criterionOf, type Effect } from './criterion';
import type { PathQuery } from './path-query';
import { declaredOf, withSelectionNodes } from '../reading/causal-graph';
import { minimalSeparators } from '../separation/all-separators';
import { STEP_BUDGET } from '../separation/separator-search';
import { bayesBall } from '../separation/bayes-ball';
import { type Bounds, minimalSeparator } from '../separation/minimal-separator';
import { isSeparated } from '../separation/separation';

export interface Instrument {
  readonly instrument: number;
  /** With the adjusted nodes, and without the selection nodes. */
  readonly given: readonly number[];
}

/** `undefined` is a pause. It returns whether it gave every set of every instrument. */
export type InstrumentSearch = Generator<Instrument | undefined, boolean, void>;

type Instruments =
  | { readonly kind: 'instruments'; readonly found: InstrumentSearch }
  /** An adjusted or selection node lies below the outcome or, for a total effect, is a mediator or lies below one. */
  | { readonly kind: 'forbidden'; readonly node: number };

/**
 * The ancestral instruments for the effect of one exposure on one outcome (van der Zander, Textor and
 * Liśkiewicz 2015). The graph has no arrowhead at an end of `--`. A class is amenable and its members are equivalent,
 * so that they have the same separations in the back-door graph, among the nodes that are forbidden in none.
 *
 * Each comes first with the set nearest to the outcome, so that no instrument waits for the many sets of another.
 */
export function instruments(effect: PathQuery, kind: Effect['kind'] = 'total'): Instruments {
  const { marks, exposures, outcomes, adjusted } = effect;
  // A direct effect assumes a linear model, and m-separation holds for linear feedback.
  const graph = kind === 'direct' ? withSelectionNodes(declaredOf(effect.graph)) : effect.graph;
  const criterion = criterionOf(graph, { kind, exposures, outcomes });
  const causalNodes = [...positionsOf(criterion.forbidden, CAUSAL_NODE), ...outcomes];
  const forbidden = marks
    ? possibleDescendants(marks, causalNodes)
    : new Set(descendants(graph, causalNodes));
  const node = [...adjusted, ...graph.selection].find((each) => forbidden.has(each));
  return node === undefined
    ? { kind: 'instruments', found: search(effect, criterion.backDoor, forbidden) }
    : { kind: 'forbidden', node };
}

function* search(
  { exposures: [exposure], outcomes, adjusted }: PathQuery,
  backDoor: MixedGraph,
  forbidden: ReadonlySet<number>,
): InstrumentSearch {
  const allowed = (node: number): boolean => node !== exposure && !forbidden.has(node);
  const bounds = { required: adjusted, allowed };
  const isRelevant = (node: number, given: readonly number[]): boolean =>
    !isSeparated(backDoor, [node], [exposure], given);
  const nearest: Instrument[] = [];
  for (const instrument of candidates(backDoor, exposure, outcomes[0], bounds)) {
    // If any set of ancestors leaves the exposure connected, the separator nearest to the outcome does.
    const given = minimalSeparator(backDoor, outcomes, [instrument], bounds);
    const found = given && isRelevant(instrument, given) ? { instrument, given } : undefined;
    if (found) nearest.push(found);
    yield found;
  }
  // Exponentially many separators may cut an instrument off from the exposure too.
  let steps = STEP_BUDGET / (backDoor.size + backDoor.edgeCount + 400);
  for (const { instrument, given: first } of nearest) {
    if (first.length === adjusted.length) continue;
    for (const given of minimalSeparators(backDoor, outcomes, [instrument], bounds)) {
      if (given && sameItems(given, first)) yield;
      else if (given && isRelevant(instrument, given)) yield { instrument, given };
      else if (steps-- < 0) return false;
      else yield;
    }
  }
  return true;
}

/**
 * The nodes that the exposure may be connected to. Whatever the instrument, the outcome's nearest separator holds the
 * outcome's blanket within its own ancestors, and lies in its blanket within the whole graph.
 */
function candidates(
  graph: MixedGraph,
  exposure: number,
  outcome: number,
  bounds: Required<Bounds>,
): number[] {
  const fixed = new Set([...bounds.required, ...graph.selection]);
  const isFree = (node: number): boolean =>
    graph.status[node] === OBSERVED && bounds.allowed(node) && !fixed.has(node);
  const isGiven = (node: number): boolean => fixed.has(node) || isFree(node);
  const maskOf = ({ members, size }: NodeSet, keep: (node: number) => boolean): Uint8Array => {
    const mask = new Uint8Array(graph.size);
    for (let i = 0; i < size; i++) if (keep(members[i] >> 1)) mask[members[i] >> 1] = 1;
    return mask;
  };
  const above = ancestorMask(graph, [outcome, ...fixed]);
  const always = maskOf(bayesBall(graph, outcome, { isGiven, admits: (node) => above[node] === 1 }), isFree);
  const ever = maskOf(bayesBall(graph, outcome, { isGiven, isOpened: () => true }), isFree);
  // Then a path that leaves the exposure by a tail would carry on to the outcome.
  const isConfounded = minimalSeparator(graph, [outcome], [exposure], bounds) === undefined;
  const connected = bayesBall(graph, exposure, {
    isGiven: (node) => fixed.has(node) || always[node] === 1,
    isOpened: (node) => fixed.has(node) || ever[node] === 1,
    startsWith: (relation) => relation !== CHILD || !isConfounded,
  });
  return positionsOf(
    maskOf(connected, (node) => isFree(node) && !always[node]),
    1,
  );
}
