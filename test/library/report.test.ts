import { readdirSync, readFileSync } from 'node:fs';
import markdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { load } from '../../server/src/index';
import { methodsReport } from '../../server/src/library/export/methods';
import { Analysis } from '../../server/src/analysis/analysis';
import { finish } from '../../server/src/base/search';
import { rolesByPaths } from '../oracle/roles';
import { forAll } from '../support/property';
import { STUDY, studyTable } from '../support/small-study';

const markdownOf = (text) => finish(methodsReport(new Analysis(text))).markdown;

test('each variable has the role that the directed paths give it', () => {
  const met = new Set();
  const generate = (random) => {
    const nodes = random.shuffle([...'xyabcd']);
    const edges = nodes.flatMap((from, i) =>
      nodes.slice(i + 1).flatMap((to) => (random.chance(0.35) ? [[from, to]] : [])),
    );
    return { edges };
  };
  forAll(150, generate, ({ edges }) => {
    const markdown = markdownOf(
      `x; y; a; b; c; d\n${edges.map((edge) => edge.join(' -> ')).join('\n')}\nexposure x; outcome y`,
    );
    for (const node of 'abcd') {
      const [, written] = new RegExp(`^\\| ${node} \\| ([^|]*) \\|`, 'm').exec(markdown);
      const roles = written.split('; ');
      expect(roles).toEqual(rolesByPaths(edges, node, 'x', 'y'));
      for (const role of roles) met.add(role);
    }
  });
  expect(met.size).toBe(8);
});

test.each([
  ['z -> {x, y}; x -> y', 'by adjusting for {z}, the only minimal set'],
  ['x <-> c -> y; x -> y', '| c | cause of the outcome | in a minimal set |'],
  ['x <-> m <-> y; x -> y', '| m | neither cause nor effect of either | adjusting for it adds bias |'],
  ['x -> y\nassert x _||_ y', 'asserts 1 claim that could not be confirmed'],
  ['x -> y\nassert x _||_ y', '| does not hold, against the assertion |'],
  ['x -> y', 'with no adjustment'],
  ['a -> {x, b}; b -> y; x -> y', 'any one of these minimal sets:\n\n- {a}.\n- {b}.'],
  ['x -> m -> y; x <-> y', 'identifiable by the front door (Shpitser and Pearl 2006)'],
  ['z -> x -> y; x <-> y', 'The one instrument is z'],
  ['x -> m -> y; adjusted m', 'adjusts for {m}, but that is not valid'],
  ['x -> y -> s; selection s', 'The causal odds ratio is identified'],
  ['x -> a -> b -> a; b -> y', 'read by σ-separation (Forré and Mooij 2017)'],
])('the report on %s says: %s', (edges, sentence) =>
  expect(markdownOf(`${edges}; exposure x; outcome y`)).toContain(sentence),
);

test('it says what tells each rival apart, and what would', () => {
  const markdown = markdownOf(`graph G { a -> b -> c }
    graph H { a <- b -> c }
    graph V { a -> b <- c }
    graph Other { p -> q }`);
  expect(markdown).toContain('- H has b → a in place of a → b. It is equivalent to G observationally.');
  expect(markdown).toMatch(
    /- V has c → b in place of b → c\. The two graphs differ observationally: only [GV] implies that [ac] is independent of [ac]/,
  );
  expect(markdown).toContain('To tell apart G, H and V, it takes a soft experiment on');
  expect(markdown).toContain('other measured variables or an error: Other.');
});

test('it is about the first graph that the data do not refute, and warns of one that they do', async () => {
  const text = `${STUDY}graph Full extends Draft { dose -> marker; smoker -> cough; intervene <dose, enzyme> as drug }`;
  const document = load(text, { files: { 'trial.csv': studyTable() } });
  const [leading, refuted] = [await document.report(), await document.report({ graph: 'Draft' })];
  expect(leading).toMatch(/^# Causal analysis: Full\n\n## The graph/);
  expect(refuted).toMatch(/^# Causal analysis: Draft\n\nThe data refute this graph/);
  expect(refuted).toMatch(
    /\| enzyme is unchanged under drug given dose \| 800 \| 0\.\d\d \(.*\) \| \\< 0\.001 \| refuted \|/,
  );
  expect(refuted).not.toContain('trial.csv');
});

test('an assumption of one claim is not made one of the whole study', () => {
  const [claims, assumptions] = markdownOf('x -> m -> y\ncheck adjust {m} for direct x -> y').split(
    '## Assumptions',
  );
  expect(claims).toContain('assuming that the model is linear');
  expect(assumptions).not.toContain('linear');
});

const SAMPLES = readdirSync('samples', { recursive: true }).filter((name) => name.endsWith('.cgraph'));

test.each(SAMPLES)('the report on %s has its figure, and lists just what it cites', async (name) => {
  const files = { 'study.csv': readFileSync('samples/study.csv', 'utf8') };
  const document = load(readFileSync(`samples/${name}`, 'utf8'), { files });
  for (const graph of document.graphs) {
    const report = await document.report({ graph, onFigure: (svg) => `${svg.slice(1, 4)}.svg` });
    const [body, references] = report.split('## References');
    expect(markdownIt().render(report)).toContain('<img src="svg.svg"');
    expect(body).not.toMatch(/undefined|NaN|\[object|\.\.(?!\.)/);
    const cited = new Set(body.match(/[\p{L} .]+ (?:19|20)\d\d(?=[);])/gu)?.map((each) => each.trim()));
    expect(references?.match(/^- /gm) ?? []).toHaveLength(cited.size);
    expect(body).toContain('The analyses were made with cgraph');
  }
});

test('names and labels stay text', () => {
  const names = ['<b>x</b>', '[a](b)', '*a* | `b`', '$x$ @cite', 'www.a.org', 'a -> b'];
  const [x, y, ...others] = names.map((name) => JSON.stringify(name));
  const text = `graph ${x} { {${others}} -> {${x}, ${y}}; ${x} -> ${y}; ${x} [exposure, label = ${y}]; outcome ${y} }`;
  const parser = markdownIt({ html: true, linkify: true });
  const inline = parser.parse(markdownOf(text), {}).flatMap(({ children }) => children ?? []);
  expect(new Set(inline.map(({ type }) => type))).toEqual(new Set(['text']));
  for (const name of names)
    expect(inline.map(({ content }) => content)).toContainEqual(expect.stringContaining(name));
});

test('a large study gets a short report that says what it leaves out', () => {
  const chain = Array.from({ length: 2000 }, (_, i) => `n${i}`).join(' -> ');
  const rivals = Array.from({ length: 60 }, (_, i) => `graph H${i} extends G { n${i} -> n${i + 2} }`);
  const markdown = markdownOf([`graph G { ${chain}; exposure n5; outcome n9 }`, ...rivals].join('\n'));
  expect(markdown).toMatch(
    /too large for a figure[^]*first 100 of 2000 variables[^]*first 12 of 60 rivals[^]*among others/,
  );
  expect(markdown.length).toBeLessThan(12_000);
});

test('there is no report without a sound graph', async () => {
  await expect(load('').report()).rejects.toThrow('The file has no graph.');
  await expect(load('graph G { a -> }').report()).rejects.toMatchObject({ code: 'document' });
});

test.each([
  ['not a _||_ b', 'a ⊥ b'],
  ['not{a} _||_ b', '{a} ⊥ b'],
  ['/* doubted */ not a _||_ b', 'a ⊥ b'],
])('the verdict on `%s` stands beside the whole claim, without its `not`', (claim, shown) => {
  expect(markdownOf(`a -> b\ncheck ${claim}`)).toContain(`\n| ${shown} | does not hold |`);
});

test('a claim names all seven experiments of its setting', async () => {
  const text = `graph G { a -> b -> c -> d -> e -> f -> g }
graph H extends G {}
setting S { intervene <a>, <b>, <c>, <d>, <e>, <f>, <g> }
assert G ~ H under S`;
  const claims = (await load(text).report()).split('## Further claims')[1];
  expect(claims.replaceAll('\\', '')).toContain('<a>, <b>, <c>, <d>, <e>, <f>, <g>');
});
