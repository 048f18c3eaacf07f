import { memo } from '../../base/memo';
import { listed } from '../../base/wording';
import { CHILD } from '../../graph/mixed-graph';
import type { NamedGraph } from '../../graph/named-graph';
import { HEAD, TAIL } from '../../graph/partial-graph';
import type { DeclaredGraph } from '../../model/model';
import { differingEdges, type ExtensionFault, memberOfCpdag } from '../../theory/dag-class/extension';
import { sharedArrows } from '../../theory/dag-class/knowledge';
import type { KnownMark } from '../../theory/mag-class/known-mark';
import type { ClassBlock, Flaw } from './block-members';
import { pagBlock } from './pag-block';
import { type NamedIGraph, iGraphOf } from '../named-i-graph';

export const classBlock = (declared: DeclaredGraph): ClassBlock =>
  declared.kind === 'pag' ? pagBlock(declared) : cpdagBlock(declared.structure);

const cpdagBlock = memo((structure: NamedGraph): ClassBlock => {
  const found = memberOfCpdag(structure.graph);
  const named = iGraphOf(structure);
  if (found.kind === 'legal') return found;
  if (found.kind === 'none') return { kind: 'no-member', certain: true, ...flawOf(found.fault, named) };
  const { member } = found;
  const known = [...differingEdges(structure.graph, member)]
    .filter(({ kind }) => kind === 'reversible')
    .flatMap(({ from, to }): KnownMark[] => [
      { at: to, other: from, mark: HEAD },
      { at: from, other: to, mark: TAIL },
    ]);
  let open: number[] | undefined;
  sharedArrows(structure.graph, member).forEachEdge((from, relation, to) => {
    if (relation === CHILD && !structure.graph.has(from, CHILD, to)) open ??= [from, to];
  });
  if (open === undefined) return { kind: 'informed', member, known };
  const ends = named.texts(open);
  const reason = `it has ${ends.join(' -- ')}, but every DAG that fits it has ${ends.join(' -> ')}`;
  return { kind: 'inexact', member, known, nodes: open, reason };
});

function flawOf(fault: ExtensionFault, named: NamedIGraph): Flaw {
  if (fault.kind === 'directed-cycle') {
    return { nodes: fault.path.nodes, reason: `${named.path(fault.path).text} is a directed cycle` };
  }
  const names = named.texts(fault.nodes);
  const reasons = {
    'bidirected-edge': `${names.join(' <-> ')} is bidirected`,
    'parallel-edges': `two edges join ${names.join(' and ')}`,
    unorientable: `the edges among ${listed(names)} cannot be oriented without a cycle or a new v-structure`,
  };
  return { nodes: fault.nodes, reason: reasons[fault.kind] };
}
