import { recentMemo } from '../../base/memo';
import { CIRCLE, HEAD, TAIL } from '../../graph/partial-graph';
import type { DeclaredGraph } from '../../model/model';
import { type Completion, completeToMag, type MagFlaw } from '../../theory/mag-class/completion';
import { withKnown } from '../../theory/mag-class/knowledge';
import type { KnownMark } from '../../theory/mag-class/known-mark';
import { propagateMarks } from '../../theory/mag-class/orientation';
import { pagOf } from '../../theory/mag-class/pag';
import { finish } from '../../base/search';
import type { ClassBlock } from './block-members';
import { edgeText, edgeTextAt, marksOf, writtenMarks } from './marks';
import { type NamedIGraph, iGraphOf } from '../named-i-graph';

const blocks = recentMemo<ClassBlock>();

/** What a `pag` block stands for. A member has all its marks but the circles, and no further unshielded collider. */
export const pagBlock = (declared: DeclaredGraph): ClassBlock =>
  blocks(declared.structure, undefined, () => readBlock(declared));

function readBlock(declared: DeclaredGraph): ClassBlock {
  const { structure, edges } = declared;
  const named = iGraphOf(structure);
  const written = writtenMarks(declared);
  const { marks } = written;
  const ends = edges.map(({ from, to }) => written.end(from, to));
  const second = edges.find(
    ({ kind }, i) => marks[ends[i]] !== marksOf(kind)[0] || written.farMark(ends[i]) !== marksOf(kind)[1],
  );
  if (second) {
    const { from, kind, to } = second;
    const both = `${edgeTextAt(named, written, written.end(from, to))} and ${edgeText(named, from, ...marksOf(kind), to)}`;
    const reason = `${both} join the same pair, and a MAG has one edge on a pair at most`;
    return { kind: 'no-member', certain: true, nodes: [from, to], reason };
  }

  const found = completeToMag(written);
  if (found.kind !== 'member') {
    const certain = found.kind !== 'gave-up';
    return { kind: 'no-member', certain, nodes: found.flaw.path.nodes, reason: whyNoMember(found, named) };
  }
  const member = found.mag.withStatus(structure.graph.status);
  const pag = finish(pagOf(found.mag));
  const known: KnownMark[] = [];
  for (const end of ends.flatMap((each) => [written.farEnds[each], each])) {
    if (marks[end] === CIRCLE || pag.marks[end] !== CIRCLE) continue;
    known.push({
      at: written.nodeAt(end),
      other: written.targets[end],
      mark: marks[end] === HEAD ? HEAD : TAIL,
    });
  }
  const shared = withKnown(pag, known)!;
  if (known.length > 0) finish(propagateMarks(shared));
  const end = ends.find(
    (end) => shared.marks[end] !== marks[end] || shared.farMark(end) !== written.farMark(end),
  );
  if (end === undefined)
    return known.length > 0 ? { kind: 'informed', member, known } : { kind: 'legal', member };
  const reason = `it has ${edgeTextAt(named, written, end)} where a class of MAGs that fit it has ${edgeTextAt(named, shared, end)}`;
  return { kind: 'inexact', member, known, nodes: [written.nodeAt(end), written.targets[end]], reason };
}

const FLAWS: Partial<Record<MagFlaw['kind'], string>> = {
  'directed-cycle': 'a directed cycle',
  'almost-directed-cycle': 'an almost directed cycle',
  'arrowhead-at-undirected': 'an arrowhead at an undirected edge',
  'inducing-path': 'an inducing path between nodes that are not adjacent',
  'new-collider': 'an unshielded collider that the block does not show',
};

function whyNoMember({ kind, flaw }: Exclude<Completion, { kind: 'member' }>, named: NamedIGraph): string {
  const [path, what] = [named.path(flaw.path).text, FLAWS[flaw.kind]];
  switch (kind) {
    case 'written':
      return `${path} is ${what}`;
    case 'forced':
      return `its marks force ${path}, which is ${what}`;
    case 'exhausted':
      return `its circles cannot be oriented: one way gives ${path}, which is ${what}, and every other way fails too`;
    case 'gave-up':
      return `no way to orient its circles was found before the search stopped: one gives ${path}, which is ${what}`;
  }
}
