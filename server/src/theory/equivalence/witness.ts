import type { MixedGraph, Path } from '../../graph/mixed-graph';
import type { Search } from '../../base/search';
import { minimalSeparator } from '../separation/minimal-separator';
import { isSeparated, openPath } from '../separation/separation';
import { type MagDifference, otherSide, type Pair, type Side } from './mag-difference';

/** "a and b are separated given these nodes", said of one graph of a pair. */
export interface SeparationStatement {
  readonly holdsIn: Side;
  readonly a: number;
  readonly b: number;
  readonly given: readonly number[];
  /** What only one MAG has between a and b, where the statement was found from that. */
  readonly difference?: MagDifference;
}

/** A statement that holds in one graph only, with the path that is open in the other. */
export interface Witness extends SeparationStatement {
  readonly path: Path;
}

/** Undefined unless the statement holds in its graph and fails in the other. */
export function verify(graphs: Pair<MixedGraph>, statement: SeparationStatement): Witness | undefined {
  const { holdsIn, a, b, given } = statement;
  const path = openPath(graphs[otherSide(holdsIn)], [a], [b], given);
  return path && isSeparated(graphs[holdsIn], [a], [b], given) ? { ...statement, path } : undefined;
}

/**
 * Every separator of a difference's ends is a witness: it cannot separate an adjacent pair, and it leaves out a
 * discriminated collider, which the other graph needs. So a minimal separator is a minimal witness.
 */
export function statementFor(mags: Pair<MixedGraph>, difference: MagDifference): SeparationStatement {
  const { kind, onlyIn, nodes } = difference;
  const holdsIn = kind === 'adjacency' ? otherSide(onlyIn) : onlyIn;
  const [a, b] = [nodes[0], nodes[nodes.length - 1]].sort((x, y) => x - y);
  return { holdsIn, a, b, given: minimalSeparator(mags[holdsIn], [a], [b])!, difference };
}

/** Drops nodes from the conditioning set until none can go. */
export function* shrink(graphs: Pair<MixedGraph>, witness: Witness): Search<Witness> {
  for (let before = Infinity; witness.given.length < before;) {
    before = witness.given.length;
    for (const spare of witness.given) {
      witness =
        verify(graphs, { ...witness, given: witness.given.filter((node) => node !== spare) }) ?? witness;
      yield;
    }
  }
  return witness;
}
