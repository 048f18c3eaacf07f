/** A file cannot be written to make its names collide, as it cannot know this. No answer depends on it. */
const SEED = (Math.random() * 2 ** 32) | 0;

function hashOf(name: string): number {
  let hash = SEED;
  for (let i = 0; i < name.length; i++) {
    hash = Math.imul(hash ^ name.charCodeAt(i), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

/**
 * A map from names to nodes. A `Map` reads each name that it passes, and those cache misses took a fifth of the time
 * to check a large file. This passes over names by their hashes.
 */
export class NameIndex {
  /** Pairs of a hash and 1 more than a place in `names`. At most half are in use. */
  private slots = new Int32Array(16);
  private readonly names: string[] = [];
  private readonly nodes: (number | undefined)[] = [];

  get(name: string): number | undefined {
    const entry = this.slots[this.slotOf(hashOf(name), name) + 1];
    return entry === 0 ? undefined : this.nodes[entry - 1];
  }

  set(name: string, node: number | undefined): void {
    if (4 * this.names.length >= this.slots.length) this.grow();
    const hash = hashOf(name);
    const slot = this.slotOf(hash, name);
    this.slots[slot] = hash;
    this.slots[slot + 1] ||= this.names.push(name);
    this.nodes[this.slots[slot + 1] - 1] = node;
  }

  /** The name's slot, or the free one that it would take. */
  private slotOf(hash: number, name?: string): number {
    const { slots, names } = this;
    const mask = slots.length - 2;
    let slot = hash & mask;
    while (slots[slot + 1] !== 0 && (slots[slot] !== hash || names[slots[slot + 1] - 1] !== name))
      slot = (slot + 2) & mask;
    return slot;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    for (let i = 0; i < old.length; i += 2) {
      if (old[i + 1] === 0) continue;
      const slot = this.slotOf(old[i]);
      this.slots[slot] = old[i];
      this.slots[slot + 1] = old[i + 1];
    }
  }
}
