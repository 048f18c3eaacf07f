import { expect, it } from 'vitest';
import { finish } from '../../server/src/base/search';
import { cheapest } from '../../server/src/theory/design/cheapest';
import { subsets } from '../oracle';
import { forAll } from '../support/property';

const ITEMS = 9;
const labelsOf = (colours) => Int32Array.from(colours, (colour) => colours.indexOf(colour));

/** Costs are in tenths. A bond is a partition that two options make only together. */
function problem(random, bonds) {
  const share = random.pick([0.15, 0.4]);
  const colours = () =>
    Array.from({ length: ITEMS }, () => (random.chance(share) ? random.between(1, 2) : 0));
  const costs = random.pick([[10], [0, 1, 2, 3], [10, 20, 30, 50]]);
  return {
    options: Array.from({ length: 8 }, () => ({ colours: colours(), tenths: random.pick(costs) })),
    bonds: Array.from({ length: bonds }, () => ({
      ends: [random.between(0, 3), random.between(4, 7)],
      colours: colours(),
    })),
    budget: random.pick([Infinity, Infinity, 0, 3, 20, 30, 50]),
  };
}

function solve({ options, bonds, budget }, work?) {
  const under = (places) => {
    const active = [
      ...places.map((place) => options[place]),
      ...bonds.filter(({ ends }) => ends.every((end) => places.includes(end))),
    ];
    return labelsOf(
      Array.from({ length: ITEMS }, (_, item) => active.map(({ colours }) => colours[item]).join()),
    );
  };
  const score = (places) => [
    -new Set(under(places)).size,
    places.reduce((sum, place) => sum + options[place].tenths, 0),
    places.length,
  ];
  const [best] = subsets([...options.keys()])
    .map(score)
    .filter(([, cost]) => cost <= budget)
    .sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);
  function* together(places) {
    yield;
    return under(places);
  }
  const found = finish(
    cheapest(
      {
        start: new Int32Array(ITEMS),
        options: options.map(({ colours, tenths }) => ({ labels: labelsOf(colours), cost: tenths / 10 })),
        budget: budget / 10,
        together: bonds.length > 0 ? together : undefined,
      },
      work,
    ),
  );
  return { best, score: score(found.places), proven: found.proven };
}

it.each([0, 4])('chooses as well as any subset does, with %i pairs that do more together', (bonds) => {
  forAll(
    300,
    (random) => problem(random, bonds),
    (each) => {
      const { best, score, proven } = solve(each);
      expect([score, proven]).toEqual([best, true]);
    },
  );
});

it('keeps to the budget and claims no proof when it gives up', () => {
  const shares = forAll(
    150,
    (random) => problem(random, 0),
    (each) => {
      const { best, score, proven } = solve(each, 0);
      expect(score[1]).toBeLessThanOrEqual(each.budget);
      if (String(score) === String(best)) return 'best';
      expect(proven).toBe(false);
      return 'worse';
    },
  );
  expect(shares.worse).toBeGreaterThan(0);
});
