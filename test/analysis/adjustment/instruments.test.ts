import { expect, test } from 'vitest';
import { load } from '../../../server/src/index';
import { observed } from '../../oracle';
import { instrumentalSets } from '../../oracle/effect-paths';
import { toText } from '../../support/convert';
import { DAGS, HIDDEN_DAGS, SELECTED_ADMGS } from '../../support/generators';
import { forAll } from '../../support/property';
import { cpdagBlock, drawn, loadWithRoles } from './blocks';

const spelled = ({ instrument, given }) => `${instrument} | ${given.toSorted()}`;

test.each([
  ['total', HIDDEN_DAGS],
  ['total', SELECTED_ADMGS],
  ['direct', HIDDEN_DAGS],
  ['direct', SELECTED_ADMGS],
])('each instrument for a %s effect has each of its minimal ancestral sets (%#)', (kind, family) => {
  const shares = forAll(250, drawn(family, [6, 7], false), ({ graph, effect }) => {
    const expected = observed(graph).flatMap((instrument) => {
      const sets = instrumentalSets(graph, effect, instrument, kind);
      return sets
        .filter(
          (set) =>
            set.ancestral &&
            !sets.some((other) => other !== set && other.given.every((v) => set.given.includes(v))),
        )
        .map(({ given }) => spelled({ instrument, given }));
    });
    const { items, complete } = loadWithRoles(toText(graph, 'G'), effect).list('instruments', {
      effect: kind,
    });
    expect([items.map(spelled).sort(), complete]).toEqual([expected.sort(), true]);
    return new Set(items.map(({ instrument }) => instrument)).size < items.length ? 'several' : undefined;
  });
  expect(shares.several).toBeGreaterThan(0);
});

test('an instrument for a direct effect in a cpdag is one in every member', () => {
  const shares = forAll(150, drawn(DAGS, [5, 6], false), ({ graph, effect, random }) => {
    const { block, members } = cpdagBlock(graph, random, 0.3);
    const { items } = loadWithRoles(block, effect).list('instruments', { effect: 'direct' });
    for (const { instrument, given } of items)
      for (const member of members)
        expect(
          instrumentalSets(member, effect, instrument, 'direct').map((set) => set.given.sort()),
          block,
        ).toContainEqual(given.toSorted());
    return items.length > 0 ? 'some' : undefined;
  });
  expect(shares.some).toBeGreaterThan(0.01);
});

const listOf = (edges, options?) =>
  load(`graph G { exposure e; outcome d; e -> d; ${edges} }`).list('instruments', options);

test('every instrument comes before the further sets of any', () => {
  expect(listOf('u -> {d, x}; x -> z -> e').lines).toEqual(['x given {u}', 'z given {u}', 'z given {x}']);
});

test('a mediator may be conditioned on for a direct effect', () => {
  const edges = 'z -> e -> m -> d';
  expect(listOf(edges).lines).toEqual(['z']);
  expect(listOf(edges, { effect: 'direct' })).toMatchObject({
    lines: ['z given {m}'],
    notes: ['This assumes that the model is linear.'],
  });
});

test('a list of very many sets is cut short', () => {
  const paths = Array.from({ length: 30 }, (_, i) => `z <- a${i} -> b${i} -> d`).join('; ');
  expect(listOf(`z -> e; ${paths}`, { limit: 100 })).toMatchObject({ complete: false, limited: true });
});
