// mag-class/ is about equivalence classes of MAGs: the PAG, background knowledge, and finding and listing the members.
import type { MixedGraph } from '../../graph/mixed-graph';
import { HEAD, PartialGraph } from '../../graph/partial-graph';
import { UnshieldedPartners } from '../equivalence/unshielded';
import type { Search } from '../../base/search';
import { propagateMarks } from './orientation';
import { orientTails } from './tails';

/**
 * The marks shared by all MAGs that are Markov equivalent to this one (Zhang 2008).
 *
 * Nodes from `firstOmega` on are sources whose edges are known, and the MAG must then be directed. Two new parents for
 * each would force just those edges by R1, so the rules are complete with them too.
 */
export function* pagOf(mag: MixedGraph, firstOmega = mag.size): Search<PartialGraph> {
  const full = PartialGraph.of(mag);
  const pag = full.withMarks(new Uint8Array(full.marks.length));
  for (let first = 0; first < mag.size; first++) {
    const partners = new UnshieldedPartners(mag, first);
    for (let end = pag.offsets[first]; end < pag.offsets[first + 1]; end++) {
      if (full.farMark(end) !== HEAD) continue;
      if (first >= firstOmega) pag.marks[end] = full.marks[end];
      if (first >= firstOmega || partners.at(pag.targets[end]) >= 0) pag.marks[pag.farEnds[end]] = HEAD;
    }
  }
  yield;
  yield* propagateMarks(pag, full.marks);
  yield* orientTails(pag);
  return pag;
}
