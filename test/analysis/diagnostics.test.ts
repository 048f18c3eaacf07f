import { describe, expect, it } from 'vitest';
import { analyse, reported } from './support';

const codes = (text) =>
  analyse(text)
    .diagnostics()
    .map(({ code }) => code);

describe('double-intervention', () => {
  it('is on the node in the later target, and names the node, the experiments and the graph', () => {
    const text = 'graph G { 1 -- 2 -> 3 -> {4, 5} }\nintervene <1,4>\nintervene <1,5>';
    const [warning, ...rest] = reported(text, 'double-intervention');
    expect(rest).toEqual([]);
    expect(warning.message).toBe(
      'double intervention on selection-adjacent node 1: <1,4> and <1,5> both target it in graph G',
    );
    expect(warning.span.start).toBe(text.lastIndexOf('1,5'));
    expect(warning.related.map(({ span }) => text.slice(span.start, span.end))).toEqual(['1', '1 -- 2']);
  });

  it.each([
    ['a parent of a selection node', 'a -> S; selection S\nintervene <a>, <a>'],
    ['an ancestor of one', 'a -> b -> S; selection S\nintervene <a>, <a>'],
    ['a setting', 'a -- b\nsetting T { intervene <a>; intervene <a,b> }'],
    ['an under list', 'a -- b\ncheck main is dag under <a>, <a>'],
    ['an own and a top-level experiment', 'graph G { a -- b; intervene <a> }\nintervene <a>'],
    [
      'the own experiments of a pair',
      'graph G { a -- b; c; intervene <a> }\ngraph H { a -> b; c; intervene <a,c> }',
    ],
    ['many graphs, once', 'graph G { a -- b }\ngraph H extends G {}\nintervene <a>, <a>'],
    ['a half-typed graph', 'graph G {\n a -- b\n c -> ;\n}\nintervene <a>, <a>'],
  ])('covers %s', (_, text) => {
    expect(reported(text, 'double-intervention').map(({ at }) => at)).toEqual(['a']);
  });

  it.each([
    ['without selection', 'a -> b\nintervene <a>, <a>'],
    ['for one experiment on both ends', 'a -- b\nintervene <a,b>'],
    ['for a child of a selected node', 'a -- b -> c\nintervene <c>, <c>'],
    ['for a latent ancestor', 'latent a; a -> S; selection S\nintervene <a>, <a>'],
    ['across families', 'a -- b\nintervene <a>\nsetting T { intervene <a> }'],
  ])('is silent %s', (_, text) => {
    expect(codes(text)).not.toContain('double-intervention');
  });
});

describe('the shape of a graph', () => {
  it('shows each cycle once, with its edges', () => {
    const found = reported(
      'graph G { a -> b -> c; c -> a; x -> y -> x }\ngraph H extends G {}',
      'directed-cycle',
    );
    expect(found.map(({ message, at, related }) => [message, at, related.length])).toEqual([
      ['feedback loop: a -> b -> c -> a', 'c -> a', 3],
      ['feedback loop: x -> y -> x', 'y -> x', 2],
    ]);
  });

  it('asks whether a cpdag was meant', () => {
    const [warning] = reported('a -> b -- c', 'arrowhead-at-undirected');
    expect(warning.at).toBe('b -- c');
    expect(warning.message).toContain('cpdag');
  });

  it('says how many more there are when it stops listing', () => {
    const text = Array.from({ length: 40 }, (_, i) => `a${i} -> b${i} -- c${i}`).join('\n');
    const found = reported(text, 'arrowhead-at-undirected');
    expect(found).toHaveLength(25);
    expect(found.at(-1).message).toContain('15 more');
  });

  it('shows an inducing path', () => {
    const [note] = reported('1 <-> 2 <-> 3 <-> 4; 2 -> 4; 3 -> 1', 'not-maximal');
    expect(note.message).toContain('1 <-> 2 <-> 3 <-> 4');
  });

  it('leaves an ADMG that is not ancestral alone', () => {
    expect(codes('Z -> X -> Y; X <-> Y')).toEqual([]);
  });

  it('reports a ribbon only where nothing else does', () => {
    expect(codes('a -> c <- b; c -- d')).toEqual(['arrowhead-at-undirected']);
    expect(codes('a -- b\nintervene <a>, <a>')).toEqual(['double-intervention']);
    expect(codes('a -> c <- b; c -> d -- e')).toEqual(['arrowhead-at-undirected']);
    expect(codes('lmg G { a -> c <- b; c -> d -- e }')).toEqual(['ribbon']);
    const [note] = reported('lmg G { 4 -> 5 -> 6 -> 4 }\nintervene <4>', 'ribbon');
    expect([note.at, note.severity]).toEqual(['4', 'information']);
  });
});

describe('assertions', () => {
  it('fail with the witness or the open path', () => {
    const text = 'graph G { a -> b -> c }\ngraph H { a -> b <- c }\nassert G ~ H\nassert G: a _||_ c';
    expect(reported(text, 'assertion-failed').map(({ message }) => message)).toEqual([
      'assertion failed: not equivalent observationally: a ⊥ c holds only in H',
      'assertion failed: connected: a -> b -> c is open',
    ]);
  });

  it('never fail as a check', () => {
    expect(codes('a -> b\ncheck a _||_ b')).toEqual([]);
  });

  it('fail when undecided, with or without not', () => {
    const children = Array.from({ length: 3300 }, (_, i) => `x${i}`).join(', ');
    const graphs = `graph G { latent U -> {${children}} }\ngraph H extends G { latent V -> {U, ${children}}; remove U -> x0 }\n`;
    const found = reported(`${graphs}assert G ~ H\nassert not G ~ H`, 'assertion-undecided');
    expect(found.map(({ message }) => message)).toEqual(
      Array(2).fill(expect.stringContaining('million edges')),
    );
  });
});
