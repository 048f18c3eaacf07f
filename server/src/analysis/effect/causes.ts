import { recentMemo } from '../../base/memo';
import { directedCycles } from '../../graph/cycles';
import { type MixedGraph, NEIGHBOUR } from '../../graph/mixed-graph';
import { PartialGraph } from '../../graph/partial-graph';
import { undirectedEnds } from '../../graph/reachability';
import type { DeclaredGraph } from '../../model/model';
import { maximallyOriented } from '../../theory/adjustment/meek';
import { findClassViolation } from '../../theory/kinds/graph-class';
import { finish } from '../../base/search';
import { describeClassViolation } from '../classes/violation';
import { classBlock } from '../classes/class-block';
import { writtenMarks } from '../classes/marks';
import { anyMember } from '../classes/member';
import { type None, none } from '../../base/none';
import { graphAsRead, iGraphOf } from '../named-i-graph';

/** What a block says about causes. Each graph is acyclic, and numbered like the block but for further hidden nodes. */
export type Causes =
  | { readonly kind: 'graph'; readonly member: MixedGraph }
  | {
      /** A `loose-pag` is not exactly a PAG, so its members need not be equivalent. */
      readonly kind: 'cpdag' | 'mag' | 'pag' | 'loose-pag';
      readonly member: MixedGraph;
      /** With a circle where the members may differ. */
      readonly marks: PartialGraph;
    };

const readings = recentMemo<Causes | None>();

export const causesOf = (declared: DeclaredGraph): Causes | None =>
  readings(declared.structure, declared.kind, () => read(declared));

function read(declared: DeclaredGraph): Causes | None {
  const { kind, structure } = declared;
  const named = iGraphOf(structure);
  const one = anyMember(declared);
  if ('reason' in one) return one;
  const member = one.structure.graph;
  if (kind === 'cpdag') return { kind, member, marks: maximallyOriented(structure.graph, member) };
  if (kind === 'graph') return { kind, member: graphAsRead(structure) };
  const [cycle] = directedCycles(member);
  if (cycle)
    return none(
      `${named.path(cycle).text} is a directed cycle, which the criteria allow only in a \`graph\``,
    );
  if (kind === 'lmg') return { kind: 'graph', member };
  const edge = selectionEdge(declared, member);
  if (edge)
    return none(`${edge} stands for selection, and with that a tail in a ${kind} need not mark a cause`);
  if (member.selection.length > 0)
    return none(
      `${named.text(member.selection[0])} is a selection node, and the criteria for a ${kind} allow none`,
    );
  if (kind === 'pag') {
    const isExact = classBlock(declared).kind === 'legal';
    return { kind: isExact ? kind : 'loose-pag', member, marks: writtenMarks(declared) };
  }
  const flaw = finish(findClassViolation(member, 'mag'));
  if (flaw && 'path' in flaw) return none(`it is not a MAG: ${describeClassViolation(named, flaw)}`);
  return { kind, member, marks: PartialGraph.of(member) };
}

/** An edge that says that something was selected on, in the block or else in its member. */
function selectionEdge(declared: DeclaredGraph, member: MixedGraph): string | undefined {
  const named = iGraphOf(declared.structure);
  const written = declared.kind === 'pag' && declared.edges.find(({ kind }) => kind.endsWith('--'));
  if (written) return `${named.text(written.from)} ${written.kind} ${named.text(written.to)}`;
  if (!member.hasUndirected) return undefined;
  const [end] = undirectedEnds(member);
  return `${named.text(end)} -- ${named.text(member.related(end, NEIGHBOUR)[0])}`;
}
