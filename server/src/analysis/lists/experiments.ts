import { none } from '../../base/none';
import { listed } from '../../base/wording';
import { isTargetable, nodeCost, unreadCost } from '../../model/experiments/costs';
import type { DeclaredGraph } from '../../model/model';
import { formatName, formatTarget } from '../../syntax/text/names';
import {
  type Orienting,
  orientingExperiments,
  verifyingExperiments,
} from '../../theory/dag-class/experiments';
import { dagsWith } from '../../theory/dag-class/knowledge';
import { knowledgeNotes } from '../classes/class-notes';
import { declaredTargets, isDeclaredDag } from '../classes/dag-class';
import { knowledgeOf } from '../classes/knowledge';
import { anyMember } from '../classes/member';
import { describeFamily } from '../regime';
import { summarise } from '../summary';
import { totalCost } from '../design/laboratory';
import { defineList, type Entries, type ListRequest } from './list';

const ABOUT = {
  summary: 'the cheapest experiments that pin it down',
  standIn: anyMember,
  usesExperiments: true,
} as const;

export const experimentsList = defineList(ABOUT, function* (request) {
  const { graph, family } = request;
  if (!isDeclaredDag(graph))
    return none(
      `the cheapest experiments are known only for a \`cpdag\` or a DAG with no hidden node, and ${whyNot(graph)}`,
    );
  const fault = unreadCost([graph]);
  if (fault) return none(fault);
  const { structure } = graph;
  const costs = structure.names.map((_, node) =>
    isTargetable(graph, node) ? nodeCost(graph, node) : Infinity,
  );
  const found = yield* graph.memberOf
    ? orientingExperiments(dagsWith(structure.graph, knowledgeOf(graph))!, costs)
    : verifyingExperiments(structure.graph, declaredTargets(structure, family), costs);
  return {
    kind: 'entries',
    entries: targetEntries(found.nodes.map((node) => structure.names[node])),
    notes: [describePlan(request, found, costs), ...unorientedNotes(graph, found), ...knowledgeNotes(graph)],
  };
});

function describePlan({ graph, family }: ListRequest, found: Orienting, costs: readonly number[]): string {
  const further = family.experiments.length > 0 ? 'further ' : '';
  const isWhole = found.unoriented.length === 0;
  if (found.nodes.length === 0) {
    if (!isWhole) return `No ${further}experiment that can be run orients an edge.`;
    if (graph.memberOf) return 'No experiment is needed: the class has one member.';
    return `No ${further}experiment is needed: no other DAG is equivalent to it ${describeFamily(family)}.`;
  }
  const premise = graph.memberOf ? 'Whichever member is true' : 'If this DAG is the true one';
  const whole = graph.memberOf ? 'orient every edge' : 'rule out every other DAG';
  const claim = `${premise}, these ${further}experiments ${isWhole ? whole : 'orient every edge that can be oriented'}`;
  if (found.provenCheapest && costs.every((cost) => cost === 1))
    return `${claim}, and no fewer on single nodes do.`;
  const cost = totalCost(found.nodes.map((node) => costs[node]));
  const proof = found.provenCheapest
    ? 'and no cheaper ones on single nodes do'
    : 'which is not proven cheapest, as the search ran out of steps';
  return `${claim}. They cost ${cost}, ${proof}.`;
}

function unorientedNotes({ structure, memberOf }: DeclaredGraph, { unoriented }: Orienting): string[] {
  if (unoriented.length === 0) return [];
  const edges = unoriented.map((ends) => ends.map((end) => formatName(structure.names[end])).join(' -- '));
  const verdict = memberOf ? 'No plan is sure to orient' : 'No plan orients';
  return [`${verdict} ${listed(edges, 50)}, as both ends are untargetable.`];
}

function whyNot(graph: DeclaredGraph): string {
  if (graph.kind === 'mag') return `an arrow of a \`${graph.memberOf?.kind ?? 'mag'}\` may hide confounding`;
  if (graph.structure.graph.hasHidden) return 'this graph has latent or selection nodes';
  return `this ${summarise(graph).className} is not a DAG`;
}

function* targetEntries(names: readonly string[]): Entries<readonly string[]> {
  for (const name of names) yield { item: [name], text: formatTarget([name]) };
}
