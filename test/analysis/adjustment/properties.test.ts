import { expect, test } from 'vitest';
import { load } from '../../../server/src/index';
import { isRibbonless, separated } from '../../oracle';
import { confoundings, minimalAmong, regress, validIn, withSelectionNodes } from '../../oracle/adjustment';
import { gaussian, randomMechanisms } from '../../oracle/gaussian';
import { toText } from '../../support/convert';
import { ACYCLIC, ADMGS, DAGS, HIDDEN_ADMGS, HIDDEN_DAGS, SELECTED_ADMGS } from '../../support/generators';
import { forAll } from '../../support/property';
import { candidates, cpdagBlock, drawn, magBlock, MAGS, pagBlock, spell, withRoles } from './blocks';

/** The product's verdict on each set, and its list unless it has no answer. */
function ask(block, effect, sets) {
  const { kind, exposures, outcomes } = effect;
  const claims = sets.map(
    (set) => `check adjust {${set}} for ${kind === 'direct' ? kind : ''} {${exposures}} -> {${outcomes}}`,
  );
  const document = load([withRoles(block, effect), ...claims].join('\n'));
  const answers = document.check().claims;
  if (answers[0].verdict === 'error') return { refusal: answers[0].explanation };
  const list = document.list('adjustments', { effect: kind, limit: 1000 });
  return { valid: sets.filter((_, i) => answers[i].verdict === 'true'), list };
}

/** A set is valid exactly when it is in every one of the graphs. */
function expectAgreement(block, graphs, effect, mayRefuse) {
  const sets = candidates(graphs[0], effect);
  const { refusal, valid, list } = ask(block, effect, sets);
  if (refusal) {
    expect(refusal).toMatch(mayRefuse);
    return 'refused';
  }
  const tests = graphs.map((graph) => validIn(graph, effect));
  const wanted = sets.filter((set) => tests.every((isValid) => isValid(set)));
  expect(spell(valid), block).toEqual(spell(wanted));
  const minimal = minimalAmong(wanted.filter((set) => effect.adjusted.every((v) => set.includes(v))));
  expect(spell(list.items), block).toEqual(spell(minimal));
  expect(list.complete).toBe(true);
  if (minimal.length === 0) expect(list.notes[0]).toMatch(/^No adjustment set exists for .+: ./);
  return minimal.length === 0 ? 'none' : minimal[0].length === 0 ? 'nothing' : 'some';
}

function expectEveryOutcome(shares) {
  for (const outcome of ['none', 'nothing', 'some']) expect(shares[outcome]).toBeGreaterThan(0);
}

test.each([DAGS, ADMGS, HIDDEN_DAGS, HIDDEN_ADMGS])(
  'claims and minimal sets follow the definition in $name',
  (family) => {
    expectEveryOutcome(
      forAll(120, drawn(family, [4, 7]), ({ graph, effect }) =>
        expectAgreement(toText(graph, 'G'), [graph], effect, /one at a time/),
      ),
    );
  },
);

test.each([SELECTED_ADMGS, ACYCLIC])('in $name, each -- is a selected common effect', (family) => {
  const shares = forAll(300, drawn(family, [4, 6]), ({ graph, effect }) => {
    const mayRefuse = isRibbonless(graph) ? /one at a time/ : /would open/;
    const outcome = expectAgreement(toText(graph, 'G'), [withSelectionNodes(graph)], effect, mayRefuse);
    return graph.edges.some(([, kind]) => kind === '--') ? outcome : undefined;
  });
  expectEveryOutcome(shares);
});

test('a latent exposure or outcome has the sets that it would have if it were observed', () => {
  expectEveryOutcome(
    forAll(100, drawn(HIDDEN_ADMGS, [4, 6]), ({ graph, effect, random }) => {
      const latent = [...graph.latent, random.pick([...effect.exposures, ...effect.outcomes])];
      return expectAgreement(toText({ ...graph, latent }, 'G'), [graph], effect, /one at a time/);
    }),
  );
});

test('a set that would do with population data is valid there, and hides selection from the outcomes', () => {
  const shares = forAll(400, drawn(HIDDEN_DAGS, [5, 7]), ({ graph, effect: roles }) => {
    const effect = { ...roles, kind: 'total' };
    const [note] = ask(toText(graph, 'G'), effect, [[]]).list.notes;
    if (!note.includes('depends on the outcome')) return undefined;
    const whole = { ...graph, selection: [] };
    const wanted = candidates(graph, effect)
      .filter(validIn(whole, effect))
      .filter((set) => separated(whole, effect.outcomes, graph.selection, [...effect.exposures, ...set]));
    const named = /\{(.*)\} would do/.exec(note)?.[1].split(', ');
    if (named) expect(spell(minimalAmong(wanted))).toContain(spell([named])[0]);
    else expect(wanted).toEqual([]);
    return named ? 'named' : 'none';
  });
  expect(Math.min(shares.named, shares.none)).toBeGreaterThan(0);
});

test('in a cpdag, with or without background knowledge, a valid set is valid in every DAG that fits', () => {
  const shares = forAll(200, drawn(HIDDEN_DAGS, [4, 6]), ({ graph, effect, random }) => {
    const { block, members } = cpdagBlock(graph, random, random.pick([0, 0.2, 0.5]));
    return expectAgreement(block, members, effect, /one at a time/);
  });
  expectEveryOutcome(shares);
});

test('in a mag, a valid set is valid whatever confounding its arrows hide', () => {
  expectEveryOutcome(
    forAll(100, drawn(MAGS, [4, 5]), ({ graph, effect }) =>
      expectAgreement(magBlock(graph).block, confoundings(graph), effect, /mediator/),
    ),
  );
});

test('in a pag, with or without background knowledge, a valid set is valid in every member', () => {
  const shares = forAll(45, drawn(MAGS, [4, 5]), ({ graph, effect, random }) => {
    const known = random.pick([0, 0, 0.3]);
    const { block, members } = pagBlock(graph, random, known);
    return expectAgreement(
      block,
      members.flatMap(confoundings),
      effect,
      known ? /mediator|exactly|selection/ : /mediator/,
    );
  });
  expectEveryOutcome(shares);
});

test('in a linear model, just the valid sets give the true effect', () => {
  const shares = forAll(250, drawn(HIDDEN_ADMGS, [4, 7]), ({ graph, effect, random }) => {
    const { kind, exposures, outcomes } = effect;
    const sets = candidates(graph, effect).filter((set) => !set.some((v) => graph.latent.includes(v)));
    const { refusal, valid } = ask(toText(graph, 'G'), effect, sets);
    if (refusal) return 'refused';
    const mechanisms = randomMechanisms(graph, () => 0.5 + random.fraction());
    const model = gaussian(mechanisms);
    const total = (x, v) =>
      exposures.includes(v)
        ? Number(v === x)
        : [...mechanisms.get(v).weights].reduce(
            (sum, [parent, weight]) => sum + weight * total(x, parent),
            0,
          );
    const truth = (x, y) => (kind === 'total' ? total(x, y) : (mechanisms.get(y).weights.get(x) ?? 0));
    const fit = (y, x, all) =>
      regress(
        model,
        y,
        x,
        all.filter((v) => v !== x),
      );
    const regressors = (set) => [...exposures, ...set, ...graph.selection];
    // The adjusted mean must not move with the value that selection fixes.
    const drift = (y, s, set) =>
      set.reduce(
        (sum, z) => sum + fit(y, z, regressors(set)).slope * fit(z, s, graph.selection).slope,
        fit(y, s, regressors(set)).slope,
      );
    const errors = (set) =>
      outcomes.flatMap((y) => [
        ...exposures.map((x) => fit(y, x, regressors(set)).slope - truth(x, y)),
        ...(kind === 'total' ? graph.selection.map((s) => drift(y, s, set)) : []),
      ]);
    expect(spell(valid)).toEqual(
      spell(sets.filter((set) => errors(set).every((error) => Math.abs(error) < 1e-10))),
    );
    return valid.length > 0 && graph.selection.length > 0 ? 'selected' : 'other';
  });
  expect(shares.selected).toBeGreaterThan(0);
});
