import { expect, it } from 'vitest';
import { coverWithin, greedyCover, meet } from '../../server/src/theory/design/cover';
import { finish } from '../../server/src/base/search';
import { subsets } from '../oracle';
import { forAll } from '../support/property';

it('covers with as few partitions as any subset does', () => {
  const partitions = (random) =>
    Array.from({ length: 8 }, () => {
      const colours = Array.from({ length: 9 }, () => random.chance(0.4));
      return Int32Array.from(colours, (colour) => colours.indexOf(colour));
    });
  const shares = forAll(150, partitions, (options) => {
    const start = new Int32Array(9);
    const classes = (places) =>
      new Set(Array.from(start, (_, i) => places.map((p) => options[p][i]).join())).size;
    const most = classes([...options.keys()]);
    const sizes = subsets([...options.keys()]).flatMap((places) =>
      classes(places) === most ? [places.length] : [],
    );
    const least = Math.min(...sizes);
    const goal = options.reduce(meet, start);
    const greedy = finish(greedyCover(start, options, goal));
    const exact = finish(coverWithin(least, start, options, goal));
    expect([classes(greedy), classes(exact), exact.length]).toEqual([most, most, least]);
    expect(finish(coverWithin(least - 1, start, options, goal))).toBe('none');
    return greedy.length > least ? 'greedy is larger' : 'greedy is smallest';
  });
  expect(shares['greedy is larger']).toBeGreaterThan(0);
});
