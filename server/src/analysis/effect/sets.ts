import { SELECTION } from '../../graph/mixed-graph';
import { isAcyclic } from '../../graph/order';
import type { DeclaredGraph } from '../../model/model';
import {
  barredMember,
  type Criterion,
  criterionOf,
  type Effect,
  minimalAdjustments,
} from '../../theory/adjustment/criterion';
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

/** The question that the graph's `exposure`, `outcome` and `adjusted` roles ask. */
export function adjustmentOf(declared: DeclaredGraph, kind: Effect['kind']): Solvable | NoSet | None {
  const effect = declaredEffect(declared, kind);
  if (effect.kind === 'none') return effect;
  const criterion = problemOf(declared, effect);
  if (criterion.kind === 'none') return criterion;
  const noSet = (reason: string): NoSet => ({ kind: 'no-set', effect, reason });
  if (criterion.kind !== 'criterion') return noSet(describeObstacle(declared, criterion));
  const { status } = declared.structure.graph;
  const required = declared.nodesWithRole('adjusted').filter((node) => status[node] !== SELECTION);
  const barred = barredMember(criterion, required);
  const exists = (nodes: readonly number[]): boolean =>
    minimalAdjustments(criterion, nodes).next().value !== undefined;
  if (!barred && exists(required)) return { kind: 'solvable', criterion, required };
  const why = barred
    ? `${describeViolation(declared, effect, barred)}, yet it is marked as adjusted`
    : describeUnblocked(declared, criterion, required);
  const hint = required.length > 0 && exists([]) ? '; without the `adjusted` roles, a set exists' : '';
  return noSet(why + hint);
}

/** The minimal sets by name, with `undefined` for a pause. */
export function* minimalSets(
  { structure }: DeclaredGraph,
  { criterion, required }: Solvable,
): Generator<string[] | undefined, void, void> {
  for (const set of minimalAdjustments(criterion, required)) yield set?.map((node) => structure.names[node]);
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
