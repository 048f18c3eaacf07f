// How far a guessed graph is from the true one. forms.ts makes the two alike, this file scores their edges and
// effects, and verdict.ts says whether they are equivalent.
import { type None, none } from '../../base/none';
import type { Search } from '../../base/search';
import { MixedGraph } from '../../graph/mixed-graph';
import { hideUnshared, overShared } from '../../model/claims/shared-nodes';
import type { DeclaredGraph, Family } from '../../model/model';
import { isPlainDag } from '../../theory/dag-class/essential';
import { adjustmentDistance, type Strategy } from '../../theory/distances/adjustment-distance';
import { type EdgeScores, edgeScores } from '../../theory/distances/edge-scores';
import { isClass } from '../classes/member';
import { describeFamily } from '../regime';
import { projectionSearch } from '../views/projections';
import { type Form, formOf, guessIn, restricted, type Side, truthIn } from './forms';

export type { Counts } from '../../theory/distances/edge-scores';

export interface EdgeDistance extends EdgeScores {
  readonly form: Form;
  readonly truth: Side;
  readonly guess: Side;
  /** A CPDAG was called for, but no DAG is known to be equivalent to this graph. */
  readonly lacksCpdag?: 'truth' | 'guess';
}

/** `CPDAG`, or `I-essential graph under soft <a>`. */
export function formName(form: Form, family: Family): string {
  if (form === 'graph') return 'latent projection';
  if (form === 'mag' || family.experiments.length === 0) return form.toUpperCase();
  return `${form === 'pag' ? 'I-PAG' : 'I-essential graph'} ${describeFamily(family)}`;
}

/** Over the observed nodes that the graphs share. They have no errors, and each target is a node of both. */
export function* edgeDistance(
  truth: DeclaredGraph,
  guess: DeclaredGraph,
  family: Family,
  form = formOf(truth, guess),
): Search<EdgeDistance | None> {
  const real = yield* truthIn(form, truth, guess, family);
  const guessed = 'reason' in real ? real : yield* guessIn(form, truth, guess, family);
  if (!('reason' in real || 'reason' in guessed))
    return { ...edgeScores(real.edges, guessed.edges), form, truth: real, guess: guessed };
  const lacking = 'reason' in real ? 'truth' : 'guess';
  if (form !== 'cpdag')
    return none(`the ${lacking}'s ${formName(form, family)} is not available: ${(guessed as None).reason}`);
  const ofPags = yield* edgeDistance(truth, guess, family, 'pag');
  return 'reason' in ofPags ? ofPags : { ...ofPags, lacksCpdag: lacking };
}

/** The ordered pairs whose effect the guess gets wrong, between the graphs whose edges were compared. */
export function* effectDistance(
  truth: DeclaredGraph,
  guess: DeclaredGraph,
  distance: EdgeDistance,
  strategy: Strategy,
): Search<number | None> {
  const [real, guessed] = [distance.truth.edges, distance.guess.edges];
  if (distance.form === 'mag' || !(real instanceof MixedGraph && guessed instanceof MixedGraph))
    return none('they are defined for DAGs and CPDAGs only');
  if (distance.form === 'graph') {
    // The theory would read it as "not oriented".
    if (real.hasUndirected || guessed.hasUndirected)
      return none(
        `the ${real.hasUndirected ? 'truth' : 'guess'} has a \`--\` edge, which means selection outside a \`cpdag\``,
      );
  } else {
    if (!(yield* arrowsAreCauses(truth, guess, distance.truth))) return notCauses('truth');
    if (!(yield* arrowsAreCauses(guess, truth, distance.guess))) return notCauses('guess');
  }
  const found = yield* adjustmentDistance(real, guessed, strategy);
  return found.kind === 'distance' ? found.mistakes : none(found.reason);
}

const notCauses = (side: string): None =>
  none(
    `the ${side} may have confounding, selection or feedback, so the arrows of its CPDAG need not be causes`,
  );

/** Whether the CPDAG of a graph is that of its own causes, and not only of a DAG with the same separations. */
function* arrowsAreCauses(graph: DeclaredGraph, other: DeclaredGraph, side: Side): Search<boolean> {
  if (side.isWritten) return !side.isCropped;
  if (isClass(graph) || graph.kind === 'mag') return false;
  const shared = hideUnshared(graph.structure, other.structure);
  const projection = yield* projectionSearch(overShared(graph, other)).wait();
  if ('reason' in projection || projection.selection.length > 0) return false;
  return isPlainDag(restricted(projection, shared, shared) as MixedGraph);
}
