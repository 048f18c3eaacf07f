import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { groupFamily, planJob } from '../../server/src/analysis/design/plan';
import { tellApartJob } from '../../server/src/analysis/design/tell-apart';
import { describeTried } from '../../server/src/analysis/design/wording';
import { load } from '../../server/src/index';
import { parseFamily } from '../../server/src/model/experiments/families';
import { equivalent, observed, pairs, subsets } from '../oracle';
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
    for (const label of ['different', 'none', 'some']) expect(shares[label]).toBeGreaterThan(0);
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

describe('a plan for a laboratory', () => {
  const design = (text, options = {}) => load(text).design(options).plans[0];
  const CHAINS = blocks(['x -> y -> z', 'x <- y -> z', 'x <- y <- z']);

  /** Of all affordable subsets, the most classes and the least cost of that. */
  function best(candidates, classesUnder, budget = Infinity) {
    return subsets(candidates)
      .map((chosen) => ({ chosen, cost: chosen.reduce((sum, { cost }) => sum + cost, 0) }))
      .filter(({ cost }) => cost <= budget)
      .map(({ chosen, cost }) => [classesUnder(chosen), cost])
      .sort((a, b) => b[0] - a[0] || a[1] - b[1])[0];
  }

  it('is the best subset of a menu', () => {
    const shares = forAll(
      40,
      (random) => {
        const { graphs } = rivals(random, 4, FAMILIES, 3);
        const nodes = observed(graphs[0]);
        const target = () => [...new Set([random.pick(nodes), random.pick(nodes)])];
        const controlled = random.chance(0.2);
        const menu = Array.from({ length: controlled ? 2 : 3 }, (_, i) => ({
          ...{ name: `r${i}`, target: target(), perfect: random.chance(0.2), cost: random.between(1, 4) },
          own: !controlled && random.chance(0.2) ? graphs.map(target) : undefined,
        }));
        const barred = random.chance(0.3) ? random.pick(nodes) : undefined;
        return { graphs, menu, barred, controlled, budget: random.pick([undefined, undefined, 2, 4]) };
      },
      ({ graphs, menu, barred, controlled, budget }) => {
        const text = [
          ...graphs.map((graph, i) => {
            const own = menu
              .filter(({ own }) => own)
              .map(({ own, name }) => `intervene <${own[i]}> as ${name}`);
            const roles = barred && i === 1 ? [`untargetable ${barred}`] : [];
            return toText(graph, `G${i}`).replace(/\}\s*$/, `\n${[...own, ...roles].join('\n')}\n}\n`);
          }),
          'setting Shelf {',
          ...menu.map(
            (r) => `intervene ${r.perfect ? 'perfect ' : ''}<${r.target}> as ${r.name} [cost = ${r.cost}]`,
          ),
          '}\n',
        ].join('\n');
        const found = design(text, { from: 'Shelf', budget, under: controlled ? 'controlled <>' : '<>' });
        const outcomes = (chosen) =>
          graphs.map((graph, i) =>
            outcome(
              graph,
              chosen.map((r) => ({ ...r, target: r.own?.[i] ?? r.target })),
              controlled,
            ),
          );
        const allowed = menu.filter(({ own, target }) => !(own?.flat() ?? target).includes(barred));
        expect([found.classes.length, found.cost]).toEqual(
          best(allowed, (chosen) => new Set(outcomes(chosen)).size, budget),
        );
        expect(found.provenCheapest).toBe(true);
        const planned = outcomes(found.experiments.map(({ name }) => allowed.find((r) => r.name === name)));
        const claims = pairs([...graphs.keys()]).map(([i, j]) => {
          const tied = found.classes.some((names) => names.includes(`G${i}`) && names.includes(`G${j}`));
          expect(tied).toBe(planned[i] === planned[j]);
          return `assert ${tied ? '' : 'not '}G${i} ~ G${j} under ${found.under}\n`;
        });
        expect(errors(text + claims.join(''))).toEqual([]);
        return found.cost > 0 ? 'some' : 'none';
      },
    );
    expect(shares.some).toBeGreaterThan(0.15);
  });

  it('is the best choice of targetable nodes', () => {
    forAll(
      12,
      (random) => {
        const { graphs } = rivals(random, 4, [DAGS, ADMGS], 4);
        const nodes = observed(graphs[0]).map((v) => ({ target: [v], cost: random.between(0, 4) }));
        return { graphs, nodes, budget: random.pick([undefined, 3]) };
      },
      ({ graphs, nodes: [barred, ...nodes], budget }) => {
        const lab = [
          `untargetable ${barred.target}`,
          ...nodes.map(({ target, cost }) => `${target} [cost = ${cost}]`),
        ];
        const text = graphs
          .map((graph, i) => toText(graph, `G${i}`))
          .join('')
          .replace(/\}\s*$/, `\n${lab.join('\n')}\n}`);
        const found = design(text, { budget });
        // A perfect experiment costs as much as a soft one, and shows all that it does.
        const singles = nodes.map((each) => ({ ...each, perfect: found.among !== 'soft' }));
        const classes = (chosen) => new Set(graphs.map((graph) => outcome(graph, chosen))).size;
        expect([found.classes.length, found.cost, found.provenCheapest]).toEqual([
          ...best(singles, classes, budget),
          true,
        ]);
        expect(found.experiments.flatMap(({ target }) => target)).not.toContain(barred.target[0]);
      },
    );
  });

  it('takes two reagents that tell graphs apart only together', () => {
    const text = `${blocks(['a -> s <- b; selection s', 'a -> b'])}setting M { intervene <a> as p, <a> as q }`;
    const alone = { from: 'M', budget: 1 };
    expect(design(text, { from: 'M' })).toMatchObject({ text: 'p, q', cost: 2, provenCheapest: true });
    expect(design(text, alone)).toMatchObject({ text: '', unsplit: [{ why: 'cost' }] });
  });

  it("gives the menu's target to a graph that has none of its own", () => {
    const text = `${blocks(['a -> b', 'a -> b; intervene <a,b> as d'])}setting M { intervene <a> as d }`;
    expect(design(text, { from: 'M', under: '<>' })).toMatchObject({
      experiments: [{ name: 'd', cost: 2, targets: { G0: ['a'], G1: ['a', 'b'] } }],
      under: '',
    });
    expect(design(text, { from: 'M' }).notes).toContain('Left out of M, as already done: d.');
  });

  it('suggests nothing on an untargetable node', () => {
    expect(texts(apart(blocks(['a -> b', 'b -> a; untargetable a']), ['G0', 'G1']))).toEqual(['<b>']);
  });

  it('leaves out the graphs that the data refute', () => {
    const csv = load('x -> y -> z').simulate({ rows: 2000 }).csv();
    const text = `data "d.csv"\n${CHAINS}graph Bad { x; y; z }`;
    const [found] = load(text, { files: { 'd.csv': csv } }).design().plans;
    expect(found).toMatchObject({ graphs: ['G0', 'G1', 'G2'], refuted: ['Bad'], text: '<y>' });
    expect(found.notes).toContain('Left out, as refuted by the data: Bad.');
  });

  it('refuses an unknown menu and a negative budget', () => {
    expect(() => design(CHAINS, { from: 'Shelf' })).toThrow('There is no setting called Shelf');
    expect(() => design(CHAINS, { budget: -1 })).toThrow('0 or more');
  });
});
