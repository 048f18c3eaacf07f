import { expect, test } from 'vitest';
import { load } from '../../../server/src/index';
import { confoundings, minimalAmong, regress, validIn } from '../../oracle/adjustment';
import { gaussian, randomMechanisms } from '../../oracle/gaussian';
import { toText } from '../../support/convert';
import { ADMGS, HIDDEN_ADMGS, HIDDEN_DAGS, randomGraph } from '../../support/generators';
import { forAll } from '../../support/property';
import {
  candidates,
  cpdagBlock,
  loadWithRoles,
  magBlock,
  MAGS,
  pagBlock,
  randomEffect,
  spell,
} from './blocks';

const noteOf = (document, effect?) =>
  document.list('adjustments', { effect }).notes.find((note) => note.includes('optimal'));

/** A question with a causal path and a choice of sets, if a few tries find one. */
const withChoice = (family, sizes) => (random) => {
  for (let tries = 1; ; tries++) {
    const size = random.between(...sizes);
    const graph = randomGraph(random, family, size, random.between(size, size + 3));
    const effect = randomEffect(random, graph);
    const note = noteOf(loadWithRoles(toText(graph, 'G'), effect));
    if (note?.includes('{') || tries === 8) return { graph, effect, random };
  }
};

/** For a random linear model of the graph, the variance of each coefficient under a set. */
function randomVariances(graph, { exposures, outcomes }, random) {
  const model = gaussian(
    randomMechanisms(graph, () => random.pick([-1, 1]) * 4 ** (2 * random.fraction() - 1)),
  );
  return (set) =>
    exposures.flatMap((x) => {
      const others = [...exposures.filter((v) => v !== x), ...set, ...graph.selection];
      return outcomes.map((y) => regress(model, y, x, others).variance);
    });
}

const isBeaten = (variances, set, rivals) => {
  const own = variances(set);
  return rivals.some((rival) => variances(rival).some((variance, i) => variance < own[i] * (1 - 1e-6)));
};

function expectNoteHolds(block, graphs, effect, random) {
  let note;
  try {
    note = noteOf(loadWithRoles(block, effect), effect.kind);
  } catch (error) {
    expect(error.message).toContain('mediator');
  }
  const set = /\{(.*?)\}/.exec(note)?.[1].split(', ').filter(Boolean);
  if (set === undefined) return 'no set';
  const tests = graphs.map((graph) => validIn(graph, effect));
  const valid = candidates(graphs[0], effect).filter(
    (each) => effect.adjusted.every((v) => each.includes(v)) && tests.every((isValid) => isValid(each)),
  );
  expect(spell(valid), block).toContain(spell([set])[0]);
  const isOptimal = note.startsWith('The optimal set');
  const model = () => randomVariances(random.pick(graphs), effect, random);
  for (let i = 0; i < 4; i++)
    expect(isBeaten(model(), set, isOptimal ? valid : minimalAmong(valid)), block).toBe(false);
  if (isOptimal) return 'optimal';
  // The doubt is no idle one: every valid set loses to another in some model.
  let unbeaten = valid;
  for (let i = 0; i < 500 && unbeaten.length > 0; i++) {
    const variances = model();
    unbeaten = unbeaten.filter((each) => !isBeaten(variances, each, valid));
  }
  expect(unbeaten, block).toEqual([]);
  return 'none is';
}

test.each([{ ...ADMGS, kinds: ['->', '->', '<->'] }, HIDDEN_ADMGS, HIDDEN_DAGS])(
  'in $name, a set is called optimal just where it has the least variance in every linear model',
  (family) => {
    const shares = forAll(250, withChoice(family, [5, 7]), ({ graph, effect, random }) =>
      expectNoteHolds(toText(graph, 'G'), [graph], effect, random),
    );
    expect(shares.optimal).toBeGreaterThan(0.1);
    if (!family.hidden) expect(shares['none is']).toBeGreaterThan(0);
  },
);

test.each([
  ['mag', MAGS, magBlock, confoundings, 60],
  ['pag', MAGS, pagBlock, confoundings, 30],
  ['cpdag', HIDDEN_DAGS, cpdagBlock, (dag) => [dag], 40],
])('in a %s, that holds in every graph that it stands for', (_, family, blockOf, expand, runs) => {
  const shares = forAll(runs, withChoice(family, [5, 5]), ({ graph, effect, random }) => {
    const { block, members } = blockOf(graph, random, 0);
    return expectNoteHolds(block, members.flatMap(expand), effect, random);
  });
  expect(shares.optimal).toBeGreaterThan(0);
});

test.each([
  ['graph', 'x -> y <-> a <-> b <- c', 'estimate, is {a, b, c}.'],
  ['graph', 'x -> m -> y; latent u -> {m, a}', 'estimate, is {a}.'],
  ['graph', 'x -> y <-> a <-> x', 'estimate, is {}.'],
  ['graph', 'x -> y <-> a <-> b <-> x; b -> a', 'estimate, is {}.'],
  [
    'graph',
    'x -> y <-> a; i -> {x, a}',
    '{} is valid, and in a linear Gaussian model no minimal set gives a more precise large-sample estimate. A set that includes {a}',
  ],
  ['graph', 'x -> y <-> a <-> b <-> x', 'estimate, is {a}.'],
  ['graph', 'x -> y <- p; x -> s; selection s', 'estimate, is {p}.'],
  ['mag', 'i -> x -> y <-> a', 'estimate, is {a}.'],
  ['pag', 'i o-> x; j o-> x; x -> y; a o-> y', 'estimate, is {a}.'],
  ['pag', 'i -> x; j o-> x; x -> y; a -> y', 'estimate, is {a}.'],
  ['graph', 'x <- c -> y', 'the total effect on y is zero'],
])('%s { %s }', (kind, edges, note) => {
  expect(noteOf(load(`${kind} G { exposure x; outcome y; ${edges} }`))).toContain(note);
});
