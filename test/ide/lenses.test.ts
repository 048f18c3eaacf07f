import { describe, expect, it, vi } from 'vitest';
import { Analysis } from '../../server/src/analysis/analysis';
import { lenses } from '../../server/src/ide/lenses/lenses';
import { EXAMPLE, lensLines, verdictLines } from './snippet';

const blocks = (bodies) => bodies.map((body, i) => `graph G${i} { ${body} }\n`).join('');
const tooltip = (text, title) =>
  lenses(new Analysis(text))
    .map(({ job }) => job.finish())
    .find((lens) => lens.title.includes(title))!.tooltip;

describe('lenses', () => {
  it('sum up each graph, and compare a pair on the later one', () => {
    expect(lensLines(EXAMPLE)).toEqual([
      'ancestral graph · 5 nodes · 4 edges · -- read as selection · selection acts after the intervention | Preview',
      'differs from G under soft <1,4>, drugB: <1,4> ⊥ drugB given 2 holds only in G · SHD 1 · equivalent observationally | DAG · 5 nodes · 4 edges | Preview',
      '',
      '',
      'H is equivalent to G under soft <1>, <4>',
      '',
    ]);
  });

  it('compare three graphs pair by pair, with no reason in the way of a verdict', () => {
    const text = blocks(['a -> b', 'b -> a', 'a; b']);
    expect(verdictLines(text)[2]).toBe(
      'differs from G0 | differs from G1: b ⊥ a holds only in G2 · SHD 1 · G1 is an I-map of G2',
    );
    expect(tooltip(text, 'differs from G0')).toMatch(
      /^G0 and G2 are not equivalent observationally: a ⊥ b holds only in G2[^]*G0 is an I-map of G2/,
    );
  });

  it('give the distance of graphs that differ, like with like', () => {
    const text = 'graph G { a -> b -> c; d }\ncpdag C { a -- b -- c -- d }';
    expect(verdictLines(text)[1]).toMatch(/^differs from G: .* · SHD 1( ·|$)/);
    expect(tooltip(text, 'differs')).toContain('1 pair of nodes differ, with each graph as its CPDAG');
  });

  it('repeat a long title, which may be cut off, in its tooltip', () => {
    expect(tooltip(EXAMPLE, 'differs')).toMatch(/not equivalent under soft .* \| 2 holds only in G.\n./);
    expect(tooltip(EXAMPLE, 'Preview')).toBeUndefined();
  });

  it('put many graphs in classes', () => {
    const bodies = [...Array(4).fill('a -> b'), 'b -> a', 'b -> a', 'a; b'];
    const compared = verdictLines(`${blocks(bodies)}setting S { intervene <b> }\nintervene <a>`);
    expect(compared[0]).toBe(
      'equivalent to G1, G2, +3 observationally · differs from 1 other | equivalent to G1, G2, G3 under soft <a> · differs from 3 others | only identical graphs are not told apart',
    );
    expect(compared[5]).toBe(
      'equivalent to G0, G1, +3 observationally · differs from 1 other | equivalent to G4 under soft <a> · differs from 5 others',
    );
    expect(compared[6]).toBe('differs from 6 others observationally | differs from 6 others under soft <a>');
    expect(compared[7]).toBe('3 classes under soft <b>: {G0, G1, +2}, {G4, G5}, {G6}');
  });

  it('stay few on a line, and say so, where each graph has experiments of its own', () => {
    const nodes = Array.from({ length: 30 }, (_, i) => `n${i}`);
    const lines = lensLines(blocks(nodes.map((node) => `a -> {${nodes}}; intervene <${node}>`)));
    for (const line of lines.slice(0, 30)) {
      expect(line.split(' | ').length).toBeLessThan(10);
      expect(line).toMatch(/more comparisons not shown/);
    }
  });

  it('point out a graph that is a node or two from comparable', () => {
    const second = (body) => verdictLines(`graph G { smoking -> tar -> cancer }\ngraph H { ${body} }`)[1];
    expect(second('smoking -> tar -> cancer; smokng -> cancer')).toMatch(
      /^not comparable with G: only this graph has smokng$/,
    );
    expect(second('smokng -> tar -> cancer')).toMatch(/only this graph has smokng; only G has smoking$/);
    expect(second('x -> y -> z')).toBe('');
  });

  it('give no verdict on a graph with an error', () => {
    expect(lensLines('graph G { a -> b }\ngraph H { a -> b; b -> }\ncheck G ~ H')).toEqual([
      'DAG · 2 nodes · 1 edge | Preview',
      'Preview',
      '',
    ]);
  });

  it.each([
    ['check H: 1 _||_ 4 | 3', '✓ true · separated: every path is blocked'],
    ['assert H: 1 _||_ 4', '✗ false · connected: 1 -> 2 -> 3 -> 4 is open'],
    ['check not H: 1 _||_ 4', '✓ as claimed · connected: 1 -> 2 -> 3 -> 4 is open'],
    ['assert not H: 1 _||_ 4 | 3', '✗ not as claimed · separated: every path is blocked'],
    ['check G ~ H under <>', '✓ true · equivalent observationally'],
    ['check G is dag', '✗ false · the graph is not a DAG: 1 -- 2 is undirected'],
    [
      'check G ~ H',
      '✗ false · not equivalent: <1,4> ⊥ drugB given 2 holds only in G · under soft <1,4>, drugB',
    ],
  ])('answer `%s` on its line', (claim, title) => {
    expect(lensLines(EXAMPLE + claim).at(-1)).toBe(title);
  });
});

describe('lenses beside the preview', () => {
  const roles = 'exposure x; outcome y';

  it('give the reason before what the claim itself says, and all of it in the tooltip', () => {
    const text = `z -> x -> y; z -> y\ncheck adjust {} for x -> y`;
    expect(lensLines(text)[1]).toBe('✗ false · x <- z -> y is open');
    expect(tooltip(text, '✗')).toContain('not valid for the total effect of x on y');
  });

  it('keep the bar for parting lenses, but in a name', () => {
    const [, line] = verdictLines(blocks(['a -> "b | c" -> d', 'a -> "b | c" -> d; a -> d']));
    expect(line).toContain('a ⊥ d given "b | c" holds only in G0');
  });

  it('say once that graphs differ, if no experiment is needed for it', () => {
    const text = `${blocks(['a -> b <- c', 'a -> b -> c'])}intervene <a>`;
    expect(verdictLines(text)[1]).toMatch(/^differs from G0: a ⊥ c (given b )?holds only in G. · SHD 1$/);
  });

  it('join the verdicts on a pair that nothing tells apart, and count many experiments', () => {
    const text = `${blocks(['a -> b; c; d; e', 'b -> a; c; d; e'])}intervene <c>, <d>, <e>, <c,d>`;
    expect(verdictLines(text)[1]).toMatch(
      /^equivalent to G0 observationally and under 4 soft experiments \|/,
    );
  });

  it('suggest experiments for an effect only if the study has one, or a price for one', () => {
    const study = blocks([`x -> y; ${roles}`, `y -> x; ${roles}`]);
    expect(lensLines(study).join()).not.toContain('tell');
    expect(lensLines(`${study}setting S { intervene <x> }`)[1]).toContain('would tell them apart');
    expect(lensLines(study.replace('x -> y;', 'x -> y; x [cost = 3];'))[1]).toContain(
      'would tell them apart',
    );
  });

  it('say once how selection is read', () => {
    const all = lensLines(
      `${blocks(['a -- b; c', 'a -- b -> c'])}intervene <a>\ncheck G0 ~ G1\ncheck G0: a _||_ c`,
    ).join();
    expect(all.match(/read as selection/g)).toHaveLength(1);
    expect(all.match(/intervention/g)).toHaveLength(1);
  });

  it('say once what tells a graph from two others', () => {
    const line = verdictLines(blocks(['a -> b', 'a -> b; a <-> b', 'b -> a']))[2];
    expect(line.match(/would tell/g)).toHaveLength(1);
    expect(line).toContain('would tell it from G0 and G1');
  });
});

describe('lenses on what to do next', () => {
  it.each([
    [['a -> b', 'b -> a'], 'equivalent to G0 observationally | <a> would tell them apart'],
    [['a -> b', 'a -> b'], 'equivalent to G0 observationally | the same graph as G0'],
    [
      ['a <-> b', 'a <- u -> b; latent u'],
      'equivalent to G0 observationally | no experiment tried would tell them apart',
    ],
    [
      ['a -- b', 'a -> s <- b; selection s'],
      'equivalent to G0 observationally | <a>, <a> would tell them apart',
    ],
    [['a -> b', 'b -> a; intervene <a>'], expect.not.stringContaining('tell')],
    [['a -> b; c', 'b -> c; a'], expect.not.stringMatching(/tell|I-map/)],
  ])('say what would tell %j apart', (bodies, line) => {
    expect(verdictLines(blocks(bodies))[1]).toEqual(line);
  });

  it('give one plan for more than two graphs', () => {
    const lines = verdictLines(blocks(['a -> b; c -> d', 'b -> a; c -> d', 'a -> b; d -> c']));
    expect(lines[0]).toBe('<a>, <c> would tell all 3 graphs apart · proven fewest');
    expect(lines[2]).toMatch(/<c> would tell it from G0 · <.> would tell it from G1$/);
  });

  it('compare a cpdag by observation, and suggest no experiment on it', () => {
    const text = 'cpdag C { a -- b }\ngraph G { a -> b }\ngraph H { a; b }';
    expect(verdictLines(text).slice(0, 2)).toEqual(['', 'equivalent to C observationally']);
    expect(tooltip(text, 'differs from C')).toContain('C is an I-map of H');
  });

  it('keep the reasons in the tooltip', () => {
    expect(tooltip(blocks(['a -> b <- c', 'a -> b -> c']), 'differs')).toContain(
      'a -> b <- c is a v-structure only in G0',
    );
    expect(tooltip(`${EXAMPLE}check G ~ H`, '✗')).toMatch(
      /Solus \(Theorem 2\) does not apply.*\n.*selection acts after/,
    );
    expect(tooltip(blocks(['a -> b', 'b -> a']), 'would tell')).toContain('G0 ~ G1 under <a>');
  });

  it('keep a backtick in a name', () => {
    expect(verdictLines(blocks(['"`a`" -> b', 'b -> "`a`"']))[1]).toContain('<"`a`"> would tell');
  });

  it('start no search for experiments or I-maps in the step that listing takes', () => {
    const analysis = new Analysis(blocks(['a -> b', 'b -> a', 'a; b']));
    const asked = vi.spyOn(analysis.jobs, 'job');
    const kinds = () => new Set(asked.mock.calls.map(([key]) => key[0]));
    for (const { job } of lenses(analysis)) job.advance(1);
    expect(kinds()).toEqual(new Set(['~']));
    for (const { job } of lenses(analysis)) job.finish();
    expect(kinds()).toEqual(new Set(['~', 'shd', 'apart', 'plan', 'imap']));
  });
});

it('has the verdict of a pair before it looks for an I-map', () => {
  const lens = lenses(new Analysis('graph G { a -> b; c }\ngraph H { a -> b -> c }')).at(-3);
  lens.job.advance(1);
  expect(lens.job.done).toBe(false);
  expect(lens.soFar.title).toMatch(/^differs from G: /);
  const verdict = lens.soFar.title;
  expect(lens.job.finish().title).toBe(`${verdict} · SHD 1 · H is an I-map of G`);
});
