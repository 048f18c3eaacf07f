// What a laboratory can target, and at what cost.
import type { DeclaredGraph, Experiment } from '../model';

export const isTargetable = (graph: DeclaredGraph, node: number): boolean =>
  !graph.rolesOf(node).includes('untargetable');

/** Undefined unless the text is a finite number that is not negative. */
export function costIn(text: string | undefined): number | undefined {
  const cost = text?.trim() ? Number(text) : NaN;
  return cost >= 0 && cost < Infinity ? cost : undefined;
}

export const nodeCost = (graph: DeclaredGraph, node: number): number =>
  costIn(graph.attributesOf(node).get('cost')) ?? 1;

/** Its own cost, or else the sum over its target, which must fit the graph. */
export const experimentCost = (graph: DeclaredGraph, { cost, target }: Experiment): number =>
  cost ?? target.reduce((sum, { name }) => sum + nodeCost(graph, graph.structure.indexOf(name)), 0);
