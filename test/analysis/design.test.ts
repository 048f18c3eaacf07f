import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { groupFamily, planJob } from '../../server/src/analysis/design/plan';
import { tellApartJob } from '../../server/src/analysis/design/tell-apart';
import { describeTried } from '../../server/src/analysis/design/wording';
import { parseFamily } from '../../server/src/model/experiments/families';
import { equivalent, observed, pairs } from '../oracle';
import { candidates, choices, outcome } from '../oracle/design';
import { targetsToText, toText } from '../support/convert';
import { ADMGS, DAGS, FAMILIES, nearbyGraph, randomGraph, randomTargets } from '../support/generators';
import { forAll } from '../support/property';
import { analyse, errors } from './support';

const PAPER = readFileSync('test/cases/paper.cgraph', 'utf8');

function apart(text, names, under?, limit?) {
  const { model, jobs } = analyse(text);
  const [g, h] = names.map((name) => model.graphs.find((graph) => graph.name === name));
  const family = under ? parseFamily(model, g, under).family : groupFamily(model, [g, h]);
  return tellApartJob(jobs, [g, h], family, limit).finish();
}

function plan(text) {
  const { model, jobs } = analyse(text);
  return planJob(jobs, model.graphs, groupFamily(model, model.graphs)).finish();
}

const texts = ({ suggestions }) => suggestions.map(({ text }) => text);
const trialsOf = ({ experiments }) => experiments.map(({ node, perfect }) => ({ target: [node], perfect }));
const keyOf = (trials) =>
  trials
    .map(({ target, perfect }) => `${target} ${perfect}`)
    .sort()
    .join();
const blocks = (bodies, kind = 'graph') => bodies.map((body, i) => `${kind} G${i} { ${body} }\n`).join('');

/** A walk through graphs that are mostly Markov equivalent, and perhaps one experiment that is done. */
function rivals(random, count, families = FAMILIES, size = random.between(3, 4)) {
  const family = random.pick(families);
  const graphs = [randomGraph(random, family, size)];
  for (let tries = 0; graphs.length < count; tries++) {
    const next = nearbyGraph(random, family, random.pick(graphs));
    const isNew = graphs.every(({ edges }) => String([...edges].sort()) !== String([...next.edges].sort()));
    if (tries > 15 * count || (isNew && equivalent(graphs[0], next))) graphs.push(next);
  }
  const targets = randomTargets(random, graphs, Number(random.chance(0.3)));
  const text = graphs.map((graph, i) => toText(graph, `G${i}`)).join('') + targetsToText(targets);
  return { graphs, given: targets.map((target) => ({ target, perfect: false })), text };
}

describe('what tells a pair apart', () => {
  it('is every candidate that does by the definition, but for those that add to a soft one', () => {
    const shares = forAll(
      200,
      (random) => rivals(random, 2),
      ({ graphs: [g, h], given, text }) => {
        const differ = (trials) => outcome(g, [...given, ...trials]) !== outcome(h, [...given, ...trials]);
        const found = apart(text, ['G0', 'G1']);
        expect(found.kind === 'different').toBe(differ([]));
        if (found.kind === 'different') return 'different';
        const working = candidates(g, h).filter(differ);
        const enough = working
          .filter(([first, second]) => !second && !first.perfect)
          .map(([{ target }]) => target[0]);
        const expected = working.filter(
          (trials) =>
            (trials.length === 1 && !trials[0].perfect) ||
            !trials.some(({ target }) => enough.includes(target[0])),
        );
        expect((found.suggestions ?? []).map(trialsOf).map(keyOf).sort()).toEqual(expected.map(keyOf).sort());
        if (found.kind === 'identical') return 'identical';
        expect(found).toMatchObject({ undecided: [] });
        expect(found.tried.reduce((sum, { count }) => sum + count, 0)).toBe(candidates(g, h).length);
        const pasted = found.suggestions.map(
          ({ under, witness: { holdsIn, failsIn, claim } }) =>
            `assert not G0 ~ G1 under ${under}\nassert ${holdsIn}: ${claim}\nassert not ${failsIn}: ${claim}\n`,
        );
        expect(errors(text + pasted.join(''))).toEqual([]);
        return expected.length === 0 ? 'none' : 'some';
      },
    );
    for (const label of ['different', 'none', 'some']) expect(shares[label]).toBeGreaterThan(0.02);
  });

  it('is two experiments for Sampled and Selected', () => {
    const found = apart(PAPER, ['Sampled', 'Selected']);
    expect(texts(found)).toEqual(['<1>, <1>', '<2>, <2>']);
    expect(texts(apart(PAPER, ['Sampled', 'Selected'], '<1,4>', 1))).toEqual(['<1>']);
  });

  it('is a perfect experiment for Open and Closed', () => {
    const found = apart(PAPER, ['Open', 'Closed']);
    expect(texts(found)).toEqual(expect.arrayContaining(['perfect <2>', 'perfect <3>']));
  });

  it('says what was tried where nothing does', () => {
    const found = apart(PAPER, ['Hidden', 'Bow']);
    expect(found.suggestions).toEqual([]);
    expect(describeTried(found)).toBe(
      'Tried: a soft experiment on each of 2 observed nodes; a perfect experiment on each of 2 observed nodes.',
    );
    expect(apart(blocks(['a <- u -> b; latent u', 'b <- w -> a; latent w']), ['G0', 'G1']).kind).toBe(
      'identical',
    );
  });

  it.each([
    ['perfect <c>', '<>, perfect <c>, <a>'],
    ['soft <c>', '<c>, <a>'],
    ['controlled perfect <c>', 'controlled perfect <c>, <a>'],
  ])('adds to the experiments of `under %s`', (given, under) => {
    const text = blocks(['a -> b; c', 'b -> a; c']);
    expect(apart(text, ['G0', 'G1'], given, 1)).toMatchObject({ suggestions: [{ under }], stopped: 'limit' });
    expect(errors(`${text}assert not G0 ~ G1 under ${under}`)).toEqual([]);
  });

  const chain = Array.from({ length: 5000 }, (_, i) => `n${i}`).join(' -> ');

  it('starts at the difference', () => {
    const found = apart(blocks([`${chain}; a -> b`, `${chain}; b -> a`]), ['G0', 'G1'], undefined, 1);
    expect(texts(found)).toEqual(['<a>']);
    expect(found.tried[0]).toEqual({ kind: 'soft', count: 1, of: 5002 });
  });

  it('reports the trials that are undecided', () => {
    const ribbon = `${chain.split(' -> ', 30).join(' -> ')} -> r -- s`;
    const found = apart(blocks([`x <- u -> ${ribbon}; latent u`, `x <-> ${ribbon}`], 'lmg'), ['G0', 'G1']);
    expect(found.suggestions).toEqual([]);
    expect(found.undecided.length).toBeGreaterThan(0);
    expect(describeTried(found)).toContain(`Undecided: (${found.undecided[0].text})`);
  });

  it('covers every node of two large DAGs', () => {
    const found = apart(blocks([`${chain}; a -> b`, `${chain}; b -> a`]), ['G0', 'G1']);
    expect([texts(found), found.stopped]).toEqual([['<a>', '<b>'], undefined]);
  });

  it('says that it ran out of steps', () => {
    const district = chain.replaceAll('->', '<->');
    const found = apart(blocks([`${district}; a -> b`, `${district}; b -> a`]), ['G0', 'G1']);
    expect([texts(found), found.stopped]).toEqual([['<a>', '<b>'], 'budget']);
    expect(describeTried(found)).toMatch(/the \d+ of 5,002 observed nodes nearest.*ran out of steps/);
  });
});

describe('a plan', () => {
  function check({ graphs, given, text }) {
    const found = plan(text);
    const outcomes = (trials) => graphs.map((graph) => outcome(graph, [...given, ...trials]));
    const classOf = (i) => found.classes.findIndex((names) => names.includes(`G${i}`));
    const all = pairs([...graphs.keys()]);
    const planned = outcomes(trialsOf(found));
    for (const [i, j] of all) {
      expect(classOf(i) === classOf(j)).toBe(planned[i] === planned[j]);
      if (classOf(i) !== classOf(j)) continue;
      for (const trials of candidates(graphs[i], graphs[j]))
        expect(outcome(graphs[i], [...given, ...trials])).toBe(outcome(graphs[j], [...given, ...trials]));
    }
    const size = found.experiments.length;
    expect(found.provenSmallest).toBe(true);
    if (size === 0) return '0';
    const kinds = found.among === 'soft' ? [false] : [false, true];
    const singles = kinds.flatMap((perfect) => observed(graphs[0]).map((v) => ({ target: [v], perfect })));
    for (const smaller of choices(singles, size - 1).map(outcomes))
      expect(all.some(([i, j]) => classOf(i) !== classOf(j) && smaller[i] === smaller[j])).toBe(true);
    return String(Math.min(size, 2));
  }

  it('makes the classes that it claims, leaves only what no candidate splits, and is smallest', () => {
    expect(forAll(50, (random) => rivals(random, 4), check)['2']).toBeGreaterThan(0.1);
  });

  it('is so for many DAGs and ADMGs', () => {
    expect(forAll(20, (random) => rivals(random, 7, [DAGS, ADMGS], 4), check)['2']).toBeGreaterThan(0.3);
  });

  it('counts the given experiments as done, and names the graphs that stay together', () => {
    const chains = blocks(['x -> y -> z', 'x <- y -> z', 'x <- y <- z', 'y -> z; x -> y']);
    expect(plan(chains)).toMatchObject({
      text: '<y>',
      classes: [['G0', 'G3'], ['G1'], ['G2']],
      unsplit: [{ graphs: ['G0', 'G3'], why: 'identical' }],
      provenSmallest: true,
    });
    expect(plan(`${chains}intervene <y>`)).toMatchObject({ experiments: [], under: '<y>' });
  });

  it('is not called smallest where the graphs are too large to try every node', () => {
    const chain = Array.from({ length: 3000 }, (_, i) => `n${i}`).join(' -> ');
    const bodies = ['a -> b; c -> d', 'b -> a; c -> d', 'a -> b; d -> c'].map((body) => `${chain}; ${body}`);
    expect(plan(blocks(bodies))).toMatchObject({ text: '<a>, <c>', unsplit: [], provenSmallest: false });
  });
});
