// Questions about the effect of the exposures on the outcomes. problem.ts reduces a block to a criterion, sets.ts solves
// it, and reasons.ts words the result.
import type { Key } from '../../base/memo';
import { SELECTION } from '../../graph/mixed-graph';
import type { DeclaredGraph, Role } from '../../model/model';
import { slipIn } from '../../model/graphs/slip';
import { formatName } from '../../syntax/text/names';
import type { PathQuery } from '../../theory/adjustment/path-query';
import { causesOf } from './causes';
import { declaredEffect } from './problem';
import { type None, none } from '../../base/none';

const ROLES = ['exposure', 'outcome', 'adjusted'] as const;

export const hasEffect = (graph: DeclaredGraph): boolean =>
  graph.nodesWithRole('exposure').length > 0 && graph.nodesWithRole('outcome').length > 0;

export const namesWithRole = (graph: DeclaredGraph, role: Role): string[] =>
  graph.nodesWithRole(role).map((node) => graph.structure.names[node]);

/** Equal for as long as the graph and its roles are. */
export const effectKey = (graph: DeclaredGraph): Key => [
  graph.structure,
  ROLES.map((role) => graph.nodesWithRole(role)),
  slipIn(graph),
];

/** The graph as if its exposures or outcomes were these. They lose the other roles of an effect. */
export function withRoles(
  graph: DeclaredGraph,
  chosen: Partial<Record<Role, readonly number[]>>,
): DeclaredGraph {
  const named = new Set(Object.values(chosen).flat());
  const nodesWithRole = (role: Role): readonly number[] =>
    chosen[role]?.toSorted((a, b) => a - b) ??
    graph.nodesWithRole(role).filter((node) => !named.has(node) || !ROLES.some((each) => each === role));
  const rolesOf = (node: number): readonly Role[] =>
    [...new Set([...graph.rolesOf(node), ...ROLES])].filter((role) => nodesWithRole(role).includes(node));
  return Object.assign(Object.create(graph) as DeclaredGraph, { nodesWithRole, rolesOf });
}

/** The effect that the roles of a block ask about. */
export function effectOf(declared: DeclaredGraph): PathQuery | None {
  const roles = declaredEffect(declared, 'total');
  if (roles.kind === 'none') return roles;
  const { names } = declared.structure;
  const [exposures, outcomes, adjusted] = ROLES.map((role) => declared.nodesWithRole(role));
  for (const node of [...exposures, ...outcomes]) {
    const own = declared.rolesOf(node).filter((role) => role !== 'latent');
    if (own.length > 1)
      return none(`${formatName(names[node])} is marked both \`${own[0]}\` and \`${own[1]}\``);
  }
  const reading = causesOf(declared);
  if (reading.kind === 'none') return reading;
  const graph = reading.member;
  return {
    graph,
    ...(reading.kind !== 'graph' && reading.kind !== 'mag' && { marks: reading.marks }),
    exposures,
    outcomes,
    adjusted: adjusted.filter((node) => graph.status[node] !== SELECTION),
  };
}
