import { guarded, Job, memoJob } from '../../base/job';
import { listed } from '../../base/wording';
import { type MixedGraph, OBSERVED, PARENT, SPOUSE } from '../../graph/mixed-graph';
import { HEAD, PartialGraph, TAIL } from '../../graph/partial-graph';
import { perfectTargets } from '../../model/experiments/families';
import type { DeclaredGraph, Family } from '../../model/model';
import { formatTarget } from '../../syntax/text/names';
import { magDifference } from '../../theory/equivalence/mag-difference';
import { cutInto } from '../../theory/intervention/perfect';
import { magsWith, pagWith } from '../../theory/mag-class/knowledge';
import type { KnownMark } from '../../theory/mag-class/known-mark';
import { equivalentMags } from '../../theory/mag-class/members';
import { pagOf } from '../../theory/mag-class/pag';
import { type Representative, representativeOf } from '../../theory/mag-class/representative';
import { findMag } from '../../theory/projection/mag';
import type { Search } from '../../base/search';
import { hasKnowledge, knowledgeOf } from './knowledge';
import { edgeText, edgeTextAt } from './marks';
import { type None, none } from '../../base/none';
import { familyKey, type NamedIGraph, iGraphOf } from '../named-i-graph';

/** The MAGs over the observed nodes that are equivalent to a graph: under targets, the directed ones. */
export interface MagClass {
  readonly kind: 'class';
  /** Numbered like the I-graph. `undefined` is a pause. */
  members(): Generator<PartialGraph | undefined>;
  /** The marks that the members share, numbered like the I-graph. */
  pag(): Search<PartialGraph | None>;
}

export function* magClassOf(declared: DeclaredGraph, family: Family): Search<MagClass | None> {
  const { structure } = declared;
  const named = iGraphOf(structure, family);
  const found = yield* representativeOf(named.igraph);
  if (found.kind !== 'mag') return none(whyNoMag(found, named));
  if (hasKnowledge(declared))
    return structure.graph.status.every((status) => status === OBSERVED)
      ? classWith(found.mag, knowledgeOf(declared))
      : none('the block adds arrows to its class and has latent or selection nodes, which no MAG shows');
  const { base } = named.igraph;
  const { mag } = found;
  // The directed MAGs that are equivalent under soft targets stay so when cut (docs/theory.md), so one speaks for all.
  const perfect = perfectTargets(family);
  const member = perfect.length > 0 ? PartialGraph.of(mag).toMixed(base.size) : base;
  for (const names of member.equals(base) ? [] : perfect) {
    const target = structure.indicesOf(names);
    const cut = yield* representativeOf({ base, targets: [], graph: cutInto(base, target) });
    if (cut.kind !== 'mag') return none(`${whyNoMag(cut, named)} under do ${formatTarget(names)}`);
    if (magDifference([cut.mag, cutInto(member, target)]))
      return none('no directed MAG is equivalent to it under these perfect targets');
    yield;
  }
  return { kind: 'class', members: () => equivalentMags(mag, base.size), pag: () => pagOf(mag, base.size) };
}

const classWith = (mag: MixedGraph, known: readonly KnownMark[]): MagClass => ({
  kind: 'class',
  members: () => magsWith(mag, known),
  *pag() {
    const pag = yield* pagWith(mag, known);
    return (
      pag ??
      none('what the marks of the block imply is found by trying each circle, which takes too long here')
    );
  },
});

const pags = memoJob<PartialGraph | None>();

export const pagSearch = (declared: DeclaredGraph, family: Family): Job<PartialGraph | None> =>
  pags(declared.structure, familyKey(family), () => guarded(findPag(declared, family), none));

function* findPag(declared: DeclaredGraph, family: Family): Search<PartialGraph | None> {
  const found = yield* magClassOf(declared, family);
  return found.kind === 'none' ? found : yield* found.pag();
}

function whyNoMag(found: Exclude<Representative, { kind: 'mag' }>, named: NamedIGraph): string {
  switch (found.kind) {
    case 'ribbon':
      return `only a ribbonless graph is sure to have an equivalent MAG, and ${named.path(found.path).text} is a ribbon`;
    case 'latent-target':
      return `${named.text(found.omega)} targets the latent node ${named.text(found.node)}, which no MAG over the observed nodes has`;
    case 'inseparable':
      return `no MAG is equivalent to it under these targets, as nothing separates ${named.text(found.omega)} from ${named.text(found.node)}, which it does not target`;
    case 'undirected':
      return `no directed MAG is equivalent to it under these targets, as the selection among ${listed(named.texts(found.nodes))} cannot be drawn with arrows`;
  }
}

type CompelledMarks =
  | {
      readonly kind: 'marks';
      /** Whether every member has the MAG's mark at `from`, and at `to`. */
      readonly atFrom: boolean;
      readonly atTo: boolean;
      /** The edge in the graph's MAG, and what the members share of it, as in `a o-> b`. */
      readonly inMag: string;
      readonly inPag: string;
    }
  | None;

/** What the class of a graph compels of the edge between two of its nodes. */
export function* compelledMarks(
  declared: DeclaredGraph,
  family: Family,
  from: number,
  to: number,
): Search<CompelledMarks> {
  const pag = yield* pagSearch(declared, family).wait();
  if ('reason' in pag) return pag;
  const end = pag.end(from, to);
  if (end < 0) return none('an edge at a latent or selection node is in no MAG');
  const named = iGraphOf(declared.structure);
  const mag = yield* findMag(named.igraph.base);
  const markAt = (a: number, b: number): number =>
    mag.has(a, PARENT, b) || mag.has(a, SPOUSE, b) ? HEAD : TAIL;
  const [near, far] = [markAt(from, to), markAt(to, from)];
  return {
    kind: 'marks',
    atFrom: pag.marks[end] === near,
    atTo: pag.farMark(end) === far,
    inMag: edgeText(named, from, near, far, to),
    inPag: edgeTextAt(named, pag, end),
  };
}
