/** The place of a word's lowest bit. */
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

function bitCount(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * Sorted lists of nodes as bit sets that leave out their empty words. A block is one word of one list. So a dense list is
 * read 32 nodes at a time, and a sparse one costs no more than its length.
 */
export class Blocks {
  /** Each list's first block. */
  readonly starts: Int32Array;
  /** A block holds the node `32 * words[block] + i` for each bit i of `bits[block]`. */
  readonly words: Int32Array;
  readonly bits: Int32Array;
  readonly count: number;
  /** The place in `targets` of each block's first node. */
  private readonly firsts: Int32Array;

  /** List i is `targets` from `offsets[i]` up to `offsets[i + 1]`. */
  constructor(offsets: Int32Array, targets: Int32Array, size: number) {
    const most = Math.min(targets.length, offsets.length * ((size >> 5) + 1));
    const starts = (this.starts = new Int32Array(offsets.length));
    const words = (this.words = new Int32Array(most));
    const bits = (this.bits = new Int32Array(most));
    const firsts = (this.firsts = new Int32Array(most));
    let count = 0;
    for (let list = 0; list + 1 < offsets.length; starts[++list] = count) {
      for (let i = offsets[list], word = -1; i < offsets[list + 1]; i++) {
        if (targets[i] >> 5 !== word) {
          words[count] = word = targets[i] >> 5;
          firsts[count++] = i;
        }
        bits[count - 1] |= 1 << targets[i];
      }
    }
    this.count = count;
  }

  length(list: number): number {
    return this.starts[list + 1] - this.starts[list];
  }

  /** A list's block for this word, or -1. */
  find(list: number, word: number): number {
    const { words } = this;
    let low = this.starts[list];
    let high = this.starts[list + 1];
    if (low === high) return -1;
    // The words are distinct, which bounds the place: in a dense list no search is left.
    const first = low;
    low = Math.max(low, high - 1 - (words[high - 1] - word));
    high = Math.min(high, first + word - words[first] + 1);
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (words[middle] === word) return middle;
      if (words[middle] < word) low = middle + 1;
      else high = middle;
    }
    return -1;
  }

  /** One word of a node's list, with the node itself. */
  bitsWith(node: number, word: number): number {
    const block = this.find(node, word);
    return (block < 0 ? 0 : this.bits[block]) | (node >> 5 === word ? 1 << node : 0);
  }

  has(list: number, node: number): boolean {
    const block = this.find(list, node >> 5);
    return block >= 0 && (this.bits[block] & (1 << node)) !== 0;
  }

  /** The place in `targets` of the lowest of these nodes of a block. */
  place(block: number, bits: number): number {
    return this.firsts[block] + bitCount(this.bits[block] & ((bits & -bits) - 1));
  }
}
