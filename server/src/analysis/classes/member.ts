// Equivalence classes: those of a graph (dag-class.ts, mag-class.ts), and the `cpdag` and `pag` blocks that stand for one.
// Most questions about such a block are put to one member, which this file supplies.
import { memo } from '../../base/memo';
import type { MixedGraph } from '../../graph/mixed-graph';
import { NamedGraph } from '../../graph/named-graph';
import type { DeclaredEdge, DeclaredGraph } from '../../model/model';
import { formatName } from '../../syntax/text/names';
import { classBlock } from './class-block';
import { edgeKindOf } from '../graph-data';
import { type None, none } from '../../base/none';

/** How an analysis takes a `cpdag` or `pag` block, which stands for a class of graphs. */
export type StandIn = (declared: DeclaredGraph) => DeclaredGraph | None;

export const isClass = ({ kind }: DeclaredGraph): boolean => kind === 'cpdag' || kind === 'pag';

export const asWritten: StandIn = (declared) => declared;

/** For what differs from member to member. */
export const oneGraph: StandIn = (declared) =>
  isClass(declared)
    ? none(`a ${declared.kind} is a class of graphs, and this differs between its members`)
    : declared;

/** For what all members share. */
export const anyMember: StandIn = (declared) => (isClass(declared) ? memberOf(declared) : declared);

/** One object for as long as the block is unchanged, so that what is known of the member is kept. */
const namedLike = memo((block: NamedGraph) =>
  memo((member: MixedGraph) => new NamedGraph(member, block.names, false)),
);

const memberOf = memo((declared: DeclaredGraph): DeclaredGraph | None => {
  const block = classBlock(declared);
  const { name, span, nameSpan, parent, broken } = declared;
  if (block.kind === 'no-member') {
    const member = declared.kind === 'pag' ? 'MAG' : 'DAG';
    return none(
      `no ${member} ${block.certain ? 'fits' : 'was found to fit'} ${formatName(name)}: ${block.reason}`,
    );
  }
  return {
    ...{ name, span, nameSpan, parent, broken },
    kind: declared.kind === 'pag' ? 'mag' : 'graph',
    memberOf: declared,
    structure: namedLike(declared.structure)(block.member),
    experiments: [],
    get edges() {
      const edges: DeclaredEdge[] = [];
      block.member.forEachEdge((from, relation, to) => {
        edges.push({ from, kind: edgeKindOf(relation), to, span: nameSpan, attributes: new Map() });
      });
      return edges;
    },
    nodeSpan: (node) => declared.nodeSpan(node),
    rolesOf: (node) => declared.rolesOf(node),
    nodesWithRole: (role) => declared.nodesWithRole(role),
    attributesOf: (node) => declared.attributesOf(node),
  };
});
