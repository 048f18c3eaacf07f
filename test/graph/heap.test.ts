import { expect, test } from 'vitest';
import { MaxHeap } from '../../server/src/graph/heap';
import { Random } from '../support/random';

test('the heap gives the largest item, however pushes and pops alternate', () => {
  const random = new Random(1);
  const heap = new MaxHeap();
  for (let round = 0; round < 50; round++) {
    const items: number[] = [];
    heap.clear();
    for (let step = 0; step < 100; step++) {
      expect(heap.top).toBe(items.at(-1) ?? -1);
      if (items.length > 0 && random.fraction() < 0.4) expect(heap.pop()).toBe(items.pop());
      else {
        const item = random.between(0, 40);
        heap.push(item);
        items.push(item);
        items.sort((a, b) => a - b);
      }
    }
  }
});
