// Each variable's role in the effect, from the directed paths alone.
import type { Search } from '../../base/search';
import type { MixedGraph } from '../../graph/mixed-graph';
import { ancestorMask, descendants } from '../../graph/reachability';
import { labelOf, targetOf } from '../../model/experiments/experiments';
import type { DeclaredGraph, Family, Role } from '../../model/model';
import { formatName } from '../../syntax/text/names';
import { cutInto } from '../../theory/intervention/perfect';
import { hasEffect } from '../effect/effect';
import type { Uses } from './effect';
import { inWords, type Writer } from './writer';

const MOST_ROWS = 100;

const DECLARED: Record<Role, string> = {
  exposure: 'exposure',
  outcome: 'outcome',
  latent: 'unmeasured',
  selection: 'selected on',
  adjusted: 'adjusted for',
  untargetable: 'cannot be manipulated',
};

const MEANINGS = {
  confounder: 'A confounder causes the exposure, and the outcome by a route that avoids the exposure',
  mediator: 'A mediator lies on a causal path from the exposure to the outcome',
  collider: 'A collider is an effect of the outcome, and of the exposure by a route that avoids the outcome',
};

/** For each node that is neither an exposure nor an outcome. With feedback it may have two. */
function causalRoles(
  graph: MixedGraph,
  exposures: readonly number[],
  outcomes: readonly number[],
): (node: number) => string[] {
  const causesX = ancestorMask(graph, exposures);
  const causesY = ancestorMask(cutInto(graph, exposures), outcomes);
  const followsX = new Set(descendants(cutInto(graph, outcomes), exposures));
  const followsY = new Set(descendants(graph, outcomes));
  return (node) => {
    const isMediator = followsX.has(node) && causesY[node] === 1;
    const roles = [
      causesX[node] && (causesY[node] ? 'confounder' : 'cause of the exposure'),
      isMediator && 'mediator',
      causesY[node] && !causesX[node] && !isMediator && 'cause of the outcome',
      followsY.has(node) && (followsX.has(node) ? 'collider' : 'effect of the outcome'),
      followsX.has(node) && !followsY.has(node) && !isMediator && 'effect of the exposure',
    ];
    return roles.filter((role) => typeof role === 'string');
  };
}

export function* writeVariables(
  out: Writer,
  declared: DeclaredGraph,
  family: Family,
  usesOf: Uses = () => [],
): Search<void> {
  const { graph, names } = declared.structure;
  const [exposures, outcomes] = [declared.nodesWithRole('exposure'), declared.nodesWithRole('outcome')];
  // In the other kinds of block, an arrow need not be all that joins two nodes, or be known.
  const hasRoles = hasEffect(declared) && (declared.kind === 'graph' || declared.kind === 'lmg');
  const rolesOf = hasRoles ? causalRoles(graph, exposures, outcomes) : undefined;
  const ends = new Set([...exposures, ...outcomes]);
  const nodes = [...ends, ...[...names.keys()].filter((node) => !ends.has(node))].slice(0, MOST_ROWS);
  const used = new Set<string>();
  const rows: string[][] = [];
  for (const node of nodes) {
    const name = names[node];
    const found = ends.has(node) ? [] : rolesOf?.(node);
    const causal =
      found?.length === 0 && !ends.has(node) ? ['neither cause nor effect of either'] : (found ?? []);
    for (const role of causal) used.add(role);
    const hits = family.experiments.filter((each) => targetOf(each).includes(name)).map(labelOf);
    const roles = [
      ...causal,
      ...declared.rolesOf(node).map((role) => DECLARED[role]),
      ...(hits.length > 0 ? [`target of ${inWords([...new Set(hits)])}`] : []),
    ];
    const uses = ends.has(node) ? [] : usesOf(node);
    rows.push([
      formatName(name),
      declared.attributesOf(node).get('label') ?? '',
      roles.join('; '),
      uses.join('; '),
    ]);
    yield;
  }
  const described = rows.filter(([, ...cells]) => cells.join('') !== '');
  if (described.length === 0) return;
  out.heading('Variables');
  out.table(['Variable', 'Description', 'Role', 'For the effect'], described);
  out.paragraph(
    names.length > nodes.length && `The table covers the first ${nodes.length} of ${names.length} variables`,
    described.length < rows.length && 'Variables with no role are left out',
    ...Object.entries(MEANINGS).map(([role, meaning]) => used.has(role) && meaning),
  );
}
