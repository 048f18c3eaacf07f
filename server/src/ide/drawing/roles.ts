import { declarations, rewrite, standingNodes } from '../../model/edits/edge-edits';
import type { Role } from '../../model/model';
import { insertion } from '../../syntax/fixes';
import { formatName } from '../../syntax/text/names';
import { namesOf } from '../../syntax/tree';
import type { Draft } from './draft';
import { dropIdleRemovals } from './removals';
import { namesRole, withoutRole } from './statements';

/** No node has both of a pair, so one takes the place of the other. */
const OPPOSITES: Partial<Record<Role, Role>> = {
  exposure: 'outcome',
  outcome: 'exposure',
  latent: 'selection',
  selection: 'latent',
};

const hasRole = ({ graph }: Draft, name: string, role: Role): boolean =>
  graph?.nodesWithRole(role).includes(graph.structure.indexOf(name)) ?? false;

export function setRole(draft: Draft, name: string, role: Role, on: boolean): void {
  if (hasRole(draft, name, role) === on) return;
  const opposite = on && OPPOSITES[role];
  if (opposite) setRole(draft, name, opposite, false);

  const { model } = draft;
  const contrary = declarations(model, draft.graph!).filter(
    (each) => each.remove === on && namesRole(each, name, role),
  );
  // A node that nothing but its role names must still exist.
  const stays = on || !isNamedOnlyFor(draft, name, role) ? [] : [formatName(name)];
  draft.apply(
    contrary.map((each, i) =>
      rewrite(model, each, [...(i === 0 ? stays : []), ...withoutRole(model, each, name, role)]),
    ),
  );
  if (!on) dropIdleRemovals(draft, { kind: 'role', name, role });
  if (hasRole(draft, name, role) === on) return;
  if (on) return give(draft, name, role);
  draft.append(`remove ${role} ${formatName(name)}`);
  dropIdleRemovals(draft, { kind: 'role', name, role });
}

function isNamedOnlyFor({ model, graph }: Draft, name: string, role: Role): boolean {
  const node = graph!.structure.indexOf(name);
  return (
    graph!.rolesOf(node).every((each) => each === role) &&
    !graph!.edges.some(({ from, to }) => from === node || to === node) &&
    !standingNodes(model, graph!).has(name)
  );
}

/** It joins the graph's list for that role, if there is one after its last `remove`. */
function give(draft: Draft, name: string, role: Role): void {
  const list = declarations(draft.model, draft.graph!).findLast(
    (each) => each.remove || (each.role?.text === role && each.links.length === 0 && !each.attributes),
  );
  if (!list || list.remove) return draft.append(`${role} ${formatName(name)}`);
  const { end } = namesOf(list.first).at(-1)!;
  draft.apply([insertion(end, `, ${formatName(name)}`)]);
}
