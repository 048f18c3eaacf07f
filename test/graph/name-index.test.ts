import { expect, test } from 'vitest';
import { NameIndex } from '../../server/src/graph/name-index';
import { Random } from '../support/random';

test('it answers as a Map does, while names are added, renumbered and removed', () => {
  const random = new Random(1);
  const names = ['', '__proto__', 'é', '体重', '😀', ...Array.from({ length: 300 }, (_, i) => `v${i}`)];
  const [index, map] = [new NameIndex(), new Map()];
  for (let step = 0; step < 1000; step++) {
    const [name, node] = [random.pick(names), random.chance(0.2) ? undefined : random.between(0, 9)];
    index.set(name, node);
    map.set(name, node);
    expect(names.filter((each) => index.get(each) !== map.get(each))).toEqual([]);
  }
});

// Some ten pairs of these share all 32 bits of their hash.
test('names with the same hash keep their own nodes', () => {
  const random = new Random(1);
  const names = Array.from({ length: 300_000 }, (_, i) => `${i}_${random.between(0, 1e9)}`);
  const index = new NameIndex();
  names.forEach((name, node) => index.set(name, node));
  expect(names.filter((name, node) => index.get(name) !== node)).toEqual([]);
});
