import { lowestBit } from '../../graph/blocks';

/**
 * A set of nodes for each owner, which can be read in both directions. Owners are numbered as they come, and those of
 * one member are kept 32 to a word, as many members of a large district have the same owners.
 */
export class Frontiers {
  /** Those of one owner are consecutive. */
  readonly members: number[] = [];
  private readonly owners: number[] = [];
  /** For each link: a word of owners, its bits, and the member's link before it or -1. */
  private readonly links: number[] = [];
  /** For each node: where its members start and end, and 1 more than its last link. */
  private readonly places: Int32Array;
  /** Scratch space, left empty: bits of owners, and the words that have any. */
  private readonly union: Int32Array;
  private readonly unionWords: number[] = [];

  constructor(size: number) {
    this.places = new Int32Array(3 * size);
    this.union = new Int32Array((size >> 5) + 1);
  }

  /** All members of one owner come in a row. A repeat counts once. */
  add(owner: number, member: number): void {
    const { places, links, owners, members } = this;
    if (this.end(owner) === 0) {
      owners.push(owner);
      places[3 * owner] = members.length;
    }
    const number = owners.length - 1;
    const last = places[3 * member + 2] - 1;
    if (last < 0 || links[last] !== number >> 5)
      places[3 * member + 2] = links.push(number >> 5, 1 << number, last) - 2;
    else if (links[last + 1] & (1 << number)) return;
    else links[last + 1] |= 1 << number;
    places[3 * owner + 1] = members.push(member);
  }

  start(owner: number): number {
    return this.places[3 * owner];
  }

  end(owner: number): number {
    return this.places[3 * owner + 1];
  }

  /** Visits once each owner of any of `nodes` from `start` up to `end`. Returns the steps taken. */
  forEachOwner(nodes: Int32Array, start: number, end: number, visit: (owner: number) => void): number {
    const { links, union, unionWords } = this;
    let steps = 0;
    for (let i = start; i < end; i++) {
      for (let link = this.places[3 * nodes[i] + 2] - 1; link >= 0; link = links[link + 2], steps++) {
        if (union[links[link]] === 0) unionWords.push(links[link]);
        union[links[link]] |= links[link + 1];
      }
    }
    while (unionWords.length > 0) {
      const word = unionWords.pop()!;
      for (; union[word] !== 0; union[word] &= union[word] - 1)
        visit(this.owners[32 * word + lowestBit(union[word])]);
    }
    return steps;
  }
}
