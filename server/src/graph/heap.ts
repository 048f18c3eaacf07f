/** A priority queue of numbers that are not negative. Most searches end before any `pop`, so it sorts only then. */
export class MaxHeap {
  /** The largest, or -1. */
  top = -1;
  private readonly items: number[] = [];
  private size = 0;
  /** So many of the first items form a heap. */
  private sorted = 0;

  clear(): void {
    this.size = this.sorted = 0;
    this.top = -1;
  }

  push(item: number): void {
    this.items[this.size++] = item;
    this.top = Math.max(this.top, item);
  }

  pop(): number {
    const { items, top } = this;
    for (let next = this.sorted; next < this.size; next++) {
      const item = items[next];
      let at = next;
      for (; at > 0 && items[(at - 1) >> 1] < item; at = (at - 1) >> 1) items[at] = items[(at - 1) >> 1];
      items[at] = item;
    }
    const last = items[--this.size];
    let at = 0;
    for (let child = 1; child < this.size; child = 2 * at + 1) {
      if (child + 1 < this.size && items[child + 1] > items[child]) child++;
      if (items[child] <= last) break;
      items[at] = items[child];
      at = child;
    }
    items[at] = last;
    this.sorted = this.size;
    this.top = this.size > 0 ? items[0] : -1;
    return top;
  }
}
