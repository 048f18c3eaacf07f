import { describe, expect, it } from 'vitest';
import { markovBlanket, projectedDistrict } from '../../server/src/theory/separation/blanket';
import { hover } from '../../server/src/ide/hover/hover';
import { toMarkdown } from '../../server/src/ide/hover/markup';
import { finish } from '../../server/src/base/search';
import { findProjection } from '../../server/src/theory/projection/latent-projection';
import { district, isRibbonless, latentProjection, observed, separated } from '../oracle';
import { fromEngine, graphOf, namesOf, toEngine } from '../support/convert';
import { FAMILIES, randomGraph } from '../support/generators';
import { forAll } from '../support/property';
import { atCursor, EXAMPLE, hoverText } from './snippet';

describe('the hover on a node', () => {
  it('has every row', () => {
    const text = `g -> p -> ‸x -> c -> d; o -> c; x <-> s <-> t; x -- n; exposure x
      intervene <x,c> as drug; intervene <c>
      setting S { intervene perfect <x> }`;
    expect(hoverText(text).split('\n')).toEqual([
      'x · observed, exposure node of main',
      'Parents: p',
      'Children: c',
      'Spouses: s',
      'Neighbours: n',
      'Ancestors: g, p',
      'Descendants: c, d',
      'Anteriors: g, p, n',
      'District: x, s, t',
      'Markov blanket: p, c, o, s, t, n',
      'Experiments: <x,c> as drug, perfect <x> in S',
      'Selection-adjacent: yes, as an end of a -- edge',
    ]);
  });

  it('leaves out empty rows, and cuts long ones with a count', () => {
    expect(hoverText('‸a')).toBe('a · observed node of main\nDistrict: a');
    const children = Array.from({ length: 100 }, (_, i) => `c${i}`);
    expect(hoverText(`‸a -> {${children}}`)).toMatch(/^Children: c0, .*c18, \+81 more$/m);
  });

  it('looks through latent and selection nodes', () => {
    const text = hoverText('latent U -> {‸a, b}; selection S; a -> S <- c');
    expect(text).toMatch(/^District: a, b$/m);
    expect(text).toMatch(/^Markov blanket: b, c$/m);
    expect(text).toContain('yes, as an ancestor of what is selected on');
    expect(hoverText('latent ‸U -> {a, b}')).toBe(
      'U · latent node of main\nChildren: a, b\nDescendants: a, b',
    );
  });

  it('speaks of each graph that a target or a claim is about', () => {
    const titles = (line) => hoverText(EXAMPLE + line).match(/^.* · .*$/gm);
    expect(titles('intervene <‸2>')).toEqual(['2 · observed node of G', '2 · observed node of H']);
    expect(titles('check H: 1 _||_ 4 | ‸3')).toEqual(['3 · observed node of H']);
    const many = [...'ABCDE'].map((name) => `graph ${name} { a }\n`).join('');
    expect(hoverText(`${many}intervene <‸a>`)).toMatch(/a · also in 2 more graphs: D, E$/);
  });

  it('does not read `--` in a cpdag as selection', () => {
    expect(hoverText('cpdag C { ‸a -- b }')).toBe('a · observed node of C\nNeighbours: b');
    expect(hoverText('pag P { ‸a o-> b }')).toBe('a · observed node of P\nJoined by a circle edge: b');
  });

  it('answers in a half-typed graph, and says so', () => {
    expect(hoverText('graph G { ‸a -> b; b -> }')).toMatch(/G, which has an error.*\nChildren: b/);
  });

  it('is absent from comments and keywords', () => {
    expect(hoverText('a -> b // ‸a')).toBeUndefined();
    expect(hoverText('la‸tent a -> b')).toBeUndefined();
  });

  it.each([
    ['"<img src=x>"', '"\\<img src=x\\>"'],
    ['"a](command:x)"', '"a\\]\\(command\\:x)"'],
    ['"*`$(zap)`* &lt;"', '"\\*\\`\\$\\(zap)\\`\\* \\&lt;"'],
    ['__proto__', '\\_\\_proto\\_\\_'],
    ['www.example.org', 'www\\.example.org'],
    ['X_1', 'X_1'],
  ])('keeps %s as text in Markdown', (name, escaped) => {
    const markdown = toMarkdown(hover(...atCursor(`‸${name} -> b`)).cards);
    expect(markdown).toContain(`**${escaped}** · `);
    const fence = name.includes('`') ? '``' : '`';
    expect(markdown).toContain(`- **District:** ${fence}${name}${fence}\n`);
  });
});

it('a numeric name cannot be taken for a count', () => {
  expect(hoverText('‸1 -- 2')).toContain('Neighbours: "2"');
  expect(toMarkdown(hover(...atCursor('‸1 -- 2')).cards)).toContain('**Neighbours:** `2`');
});

describe('the hover on an edge', () => {
  it.each([
    ['a ‸-> b <- c', /a is a direct cause of b\nCompelled: yes, by observation alone/],
    ['b ‸<- a', /^a -> b · .*no: .* The experiment <a> or <b> would settle it$/s],
    ['a ‸-> b; intervene <b>', /yes, by <b>, though not/],
    ['a -> b ‸-> c; intervene <a>', /yes, by other arrows/],
    ['a -> b ‸<-> c <- d', /share a hidden cause.*every equivalent MAG has b <-> c/s],
    ['a -> b ‸<-> c', /share only .*Adding <c> would settle it as b <-> c/],
    ['{x, y} -> a -> b; a ‸<-> b', /not as written: the MAG has a -> b in its place/],
    ['a ‸-- b', /who is selected/],
    ['latent u ‸-> {a, b}', /does not apply/],
    ['cpdag C { a ‸-- b }', /leaves open which$/],
    ['pag P { a ‸o-> b }', /b is not an ancestor of a/],
    ['graph G { a ‸-> b; b -> }', /direct cause of b$/],
  ])('%s', (text, expected) => expect(hoverText(text)).toMatch(expected));
});

describe("the hover on a graph's name", () => {
  it('has every row', () => {
    expect(hoverText('graph ‸G { c <- b <- a }; intervene <c>').split('\n')).toEqual([
      'G · DAG · 3 nodes · 2 edges',
      'Districts: each node alone',
      'Causal order: a, b, c',
      'Factorization: f(a) f(b | a) f(c | b)',
      'Class observationally: 3 DAGs',
      'Class under soft <c>: 2 DAGs',
    ]);
  });

  const complete = Array.from({ length: 30 }, (_, i) =>
    Array.from({ length: i }, (_, j) => `${j} -> ${i}`),
  ).flat();
  it.each([
    ['MAGs', 'graph ‸G { a <-> b; c }', /\{a, b\}; each other node alone.*4 MAGs; 2 equivalent DAGs/s],
    ['a class block', 'cpdag ‸C { a -- b -- c }', /edges\nClass observationally: 3 DAGs$/],
    [
      '30!',
      `graph ‸G { ${complete.join('; ')} }`,
      /\+19 more\nClass observationally: about 2.65 × 10\^32 DAGs/,
    ],
  ])('counts %s', (_, text, expected) => expect(hoverText(text)).toMatch(expected));
});

describe('the hover on a target', () => {
  it('follows the district, not the head', () => {
    expect(hoverText('1 -> 4; 1 <-> 3 <-> 4; intervene ‸<1>')).toMatch(/^Changes: f\(1\) f\(., . \| 1\)$/m);
  });

  it.each([
    [
      'a -> b -> c; intervene ‸<b>',
      /Changes: f\(b \| a\)\nKeeps: f\(a\) f\(c \| b\)\nCreates: the I-v-structure \(.*<b>.*\)$/,
    ],
    ['1 <-> 2 <-> 3; 1 -> 3; intervene ‸<1>', /I-collider with order 1 \(1, 2, 3\)/],
    ['a -> b; intervene ‸<a,b>', /no: that takes two experiments/],
    [`${EXAMPLE}check G: ‸drugB _||_ 2`, /also hits the selection-adjacent "1"/],
    ['a -> b; check a _||_ b do ‸<b>', /one perfect experiment/],
  ])('%s', (text, expected) => expect(hoverText(text)).toMatch(expected));
});

describe('the blanket and the district', () => {
  it.each(FAMILIES)('match their definitions on $name', (family) => {
    forAll(
      60,
      (random) => randomGraph(random, family, random.between(4, 6)),
      (graph) => {
        // At a ribbon the projection is by walks, as the `projection` view shows it.
        const projection = isRibbonless(graph)
          ? latentProjection(graph)
          : fromEngine(finish(findProjection(toEngine(graph))), graph.nodes);
        for (const v of observed(graph)) {
          const rest = (w) => observed(graph).filter((u) => u !== v && u !== w);
          const blanket = rest(v).filter((w) => !separated(graph, [v], [w], rest(w)));
          const found = (find) => namesOf(graph, find(toEngine(graph), graph.nodes.indexOf(v))).sort();
          expect(found(markovBlanket)).toEqual(blanket.sort());
          expect(found(projectedDistrict)).toEqual([...district(projection, v)].sort());
        }
      },
    );
  });

  it('does not turn round at a latent ribbon', () => {
    const graph = graphOf('a -> l <- b; l -- m; latent l m');
    expect(markovBlanket(toEngine(graph), 0)).toEqual([]);
  });
});
