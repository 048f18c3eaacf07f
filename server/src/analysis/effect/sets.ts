import { SELECTION } from '../../graph/mixed-graph';
import { isAcyclic } from '../../graph/order';
import type { DeclaredGraph, Estimand } from '../../model/model';
import {
  allowedAncestors,
  barredMember,
  type Criterion,
  criterionOf,
  type Effect,
  minimalAdjustments,
  violationOf,
} from '../../theory/adjustment/criterion';
import { minimalOddsRatioSets } from '../../theory/adjustment/odds-ratio-sets';
import type { Separators } from '../../theory/separation/ribbon-separators';
import { optimalSet } from '../../theory/adjustment/optimal';
import { type None, none } from '../../base/none';
import { iGraphOf } from '../named-i-graph';
import { causesOf } from './causes';
import { declaredEffect, problemOf } from './problem';
import { describeObstacle, describeUnblocked, describeViolation } from './reasons';

/** No set is valid. The reason is a clause, with no capital or full stop. */
export interface NoSet {
  readonly kind: 'no-set';
  readonly effect: Effect;
  readonly reason: string;
}

/** Some set that holds the required nodes is valid. */
interface Solvable {
  readonly kind: 'solvable';
  readonly criterion: Criterion;
  readonly required: readonly number[];
}

const setsOf = (criterion: Criterion, required: readonly number[]): Separators =>
  (criterion.sampled ? minimalOddsRatioSets : minimalAdjustments)(criterion, required);

/** Whether some valid set holds the required nodes, or why that is not known. */
function hasSet(criterion: Criterion, required: readonly number[]): boolean | None {
  if (criterion.sampled && !violationOf(criterion, allowedAncestors(criterion, required))) return true;
  for (const sets = setsOf(criterion, required); ;) {
    const step = sets.next();
    if (step.done) return step.value ? none(step.value.reason) : false;
    if (step.value) return true;
  }
}

/** The question that the graph's `exposure`, `outcome` and `adjusted` roles ask. */
export function adjustmentOf(
  declared: DeclaredGraph,
  kind: Effect['kind'],
  estimand: Estimand = 'population',
): Solvable | NoSet | None {
  if (kind === 'direct' && estimand !== 'population')
    return none(
      `${estimand === 'sample' ? 'the effect in the sample' : 'an odds ratio'} is a total effect, and not a direct one`,
    );
  const roles = declaredEffect(declared, kind);
  if (roles.kind === 'none') return roles;
  const effect = { ...roles, estimand };
  const criterion = problemOf(declared, effect);
  if (criterion.kind === 'none') return criterion;
  const noSet = (reason: string): NoSet => ({ kind: 'no-set', effect, reason });
  if (criterion.kind !== 'criterion') return noSet(describeObstacle(declared, criterion));
  const { status } = declared.structure.graph;
  const required = declared.nodesWithRole('adjusted').filter((node) => status[node] !== SELECTION);
  const barred = barredMember(criterion, required);
  const exists = !barred && hasSet(criterion, required);
  if (exists) return exists === true ? { kind: 'solvable', criterion, required } : exists;
  const why = barred
    ? `${describeViolation(declared, effect, barred)}, yet it is marked as adjusted`
    : describeUnblocked(declared, criterion, required);
  const hint =
    required.length > 0 && hasSet(criterion, []) === true
      ? '; without the `adjusted` roles, a set exists'
      : '';
  return noSet(why + hint);
}

/** The minimal sets by name, with `undefined` for a pause. A search that gives up returns why. */
export function* minimalSets(
  { structure }: DeclaredGraph,
  { criterion, required }: Solvable,
): Generator<string[] | undefined, string | undefined, void> {
  for (const sets = setsOf(criterion, required); ;) {
    const step = sets.next();
    if (step.done) return step.value?.reason;
    yield step.value?.map((node) => structure.names[node]);
  }
}

export type OptimalAdjustment =
  /** With a rival node, which a better set may hold, it is only known to be as precise as every minimal set. */
  { readonly kind: 'set'; readonly set: readonly string[]; readonly rival?: string } | None;

/** Of the valid sets that hold the `adjusted` nodes, the one that estimates the effect most precisely. */
export function optimalAdjustment(
  declared: DeclaredGraph,
  { criterion, required }: Solvable,
): OptimalAdjustment {
  const { effect } = criterion;
  const named = iGraphOf(declared.structure);
  if (effect.estimand === 'odds-ratio')
    return none('an odds ratio is conditional on its set, so different sets may give different ones');
  if (effect.kind === 'direct' && !isAcyclic(declared.structure.graph))
    return none('none is known for a direct effect in a graph with feedback');
  const reading = causesOf(declared);
  const isPag = reading.kind === 'pag' || reading.kind === 'loose-pag';
  // The members have the same valid sets and separations, but not the same carriers.
  const found = optimalSet(isPag ? criterionOf(reading.member, effect) : criterion, required);
  if (found.kind === 'unaffected')
    return none(`the graph already says that the ${effect.kind} effect on ${named.text(found.node)} is zero`);
  const { names } = declared.structure;
  return {
    kind: 'set',
    set: found.nodes.map((node) => names[node]),
    ...(found.rival !== undefined && { rival: names[found.rival] }),
  };
}

/** A sentence with no full stop. `write` gives the text of a set. */
export function describeOptimal(
  optimal: OptimalAdjustment,
  write: (names: readonly string[]) => string,
): string {
  if (optimal.kind === 'none') return `No optimal set is given: ${optimal.reason}`;
  const { set, rival } = optimal;
  return rival === undefined
    ? `The optimal set, which in a linear Gaussian model gives the most precise large-sample estimate, is ${write(set)}`
    : `No set is known to be optimal. ${write(set)} is valid, and in a linear Gaussian model no minimal set gives a more precise large-sample estimate. A set that includes ${write([rival])} may, depending on the strengths of the effects`;
}
