import { expect, test } from 'vitest';
import { load } from '../../server/src/index';

const BOW = 'x -> y; x <-> y; exposure x; outcome y';
/** An experiment on z is a surrogate for one on x. */
const SURROGATE = 'z -> x -> y; z <-> x; z <-> y; exposure x; outcome y';
const SHELF = `graph G { ${SURROGATE} }
setting Shelf {
  intervene <x> as mild [cost = 0.5]
  intervene perfect <x> as drug [cost = 4]
  intervene perfect <z> as diet [cost = 2]
}
setting Gentle { intervene <x> }`;

const planFor = (text: string, options = {}) => load(text).design({ ...options, identify: true }).plans[0];

test.each([
  [BOW, [['x']], 1],
  [`${BOW}; intervene <x>`, [['x']], 1],
  [`${BOW}; intervene perfect <x>`, [], 0],
  ['x -> m -> y; x <-> y; exposure x; outcome y', [], 0],
  [`${SURROGATE}; x [cost = 3]; z [cost = 2.5]`, [['z']], 2.5],
  [`${SURROGATE}; untargetable x`, [['z']], 1],
  ['{a, b} -> y; a <-> y; b <-> y; exposure a, b; outcome y', [['a', 'b']], 2],
])('the plan for %s', (text, targets, cost) => {
  const plan = planFor(text);
  expect(plan).toMatchObject({ cost, provenCheapest: true });
  expect(plan.experiments.map(({ target }) => target)).toEqual(targets);
  const exposures = text.includes('exposure x') ? 'x' : '{a, b}';
  expect(load(text).ask(`main: identifiable ${exposures} -> y under ${plan.under}`).verdict).toBe('true');
});

test('a menu offers its perfect experiments, at its own costs', () => {
  const plan = planFor(SHELF, { from: 'Shelf', budget: 2 });
  expect(plan).toMatchObject({ cost: 2, experiments: [{ target: ['z'], cost: 2, name: 'diet' }] });
  expect(load(SHELF).ask(`G: identifiable x -> y under ${plan.under}`).verdict).toBe('true');
});

test.each([
  [`${BOW}; untargetable x`, {}, 'an untargetable node, such as x'],
  [SHELF, { from: 'Shelf', budget: 1 }, 'the cheapest plan costs 2'],
  [SHELF, { from: 'Gentle' }, 'Only those marked `perfect` count'],
  ['x -> y', {}, 'no exposure'],
])('there is no plan for %s with %o', (text, options, reason) => {
  expect(() => planFor(text, options)).toThrow(reason);
});
