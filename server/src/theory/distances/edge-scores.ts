// distances/ measures how far a guessed graph is from the true one: by its edges, and by the effects that it gets wrong.
import { headAtFar, headAtNear, MixedGraph, RELATIONS } from '../../graph/mixed-graph';
import { HEAD, type PartialGraph, TAIL } from '../../graph/partial-graph';

/** Precision is `both / (both + extra)`, and recall `both / (both + missed)`. */
export interface Counts {
  both: number;
  /** In the guess alone. */
  extra: number;
  /** In the truth alone. */
  missed: number;
}

export interface EdgeScores {
  /** The pairs of nodes whose edges differ. */
  readonly shd: number;
  readonly adjacency: Counts;
  /** An end of a pair counts once, however many of the pair's edges have the mark there. */
  readonly arrowhead: Counts;
  readonly tail: Counts;
}

/** The edges of a pair are a set of bits: one for each of the three marks at the near end and the three at the far end. */
const edgeBit = (near: number, far: number): number => 1 << (3 * near + far);
const withNearMark = (mark: number): number => 0b111 << (3 * mark);

/** Both graphs are on the same numbered nodes. */
export function edgeScores(truth: MixedGraph | PartialGraph, guess: MixedGraph | PartialGraph): EdgeScores {
  const [adjacency, arrowhead, tail] = [0, 1, 2].map(() => ({ both: 0, extra: 0, missed: 0 }));
  const [real, guessed] = [new Uint16Array(truth.size), new Uint16Array(truth.size)];
  const others: number[] = [];
  const into = (edges: Uint16Array) => (other: number, bit: number) => {
    if ((real[other] | guessed[other]) === 0) others.push(other);
    edges[other] |= bit;
  };
  const [addReal, addGuessed] = [into(real), into(guessed)];
  let shd = 0;
  for (let node = 0; node < truth.size; node++) {
    forEachEnd(truth, node, addReal);
    forEachEnd(guess, node, addGuessed);
    for (const other of others) {
      const [a, b] = [real[other], guessed[other]];
      tally(arrowhead, a & withNearMark(HEAD), b & withNearMark(HEAD));
      tally(tail, a & withNearMark(TAIL), b & withNearMark(TAIL));
      if (node < other) tally(adjacency, a, b);
      if (node < other && a !== b) shd++;
      real[other] = guessed[other] = 0;
    }
    others.length = 0;
  }
  return { shd, adjacency, arrowhead, tail };
}

function tally(counts: Counts, real: number, guessed: number): void {
  if (real && guessed) counts.both++;
  else if (guessed) counts.extra++;
  else if (real) counts.missed++;
}

function forEachEnd(
  graph: MixedGraph | PartialGraph,
  node: number,
  visit: (other: number, bit: number) => void,
): void {
  if (graph instanceof MixedGraph) {
    for (const relation of RELATIONS) {
      const bit = edgeBit(headAtNear(relation) ? HEAD : TAIL, headAtFar(relation) ? HEAD : TAIL);
      for (let i = graph.start(node, relation); i < graph.end(node, relation); i++)
        visit(graph.targets[i], bit);
    }
  } else {
    for (let end = graph.offsets[node]; end < graph.offsets[node + 1]; end++)
      visit(graph.targets[end], edgeBit(graph.marks[end], graph.farMark(end)));
  }
}
