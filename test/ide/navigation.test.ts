import { describe, expect, it } from 'vitest';
import { Analysis } from '../../server/src/analysis/analysis';
import { definitions, references } from '../../server/src/ide/navigation/navigation';
import { rename } from '../../server/src/ide/navigation/rename';
import { forAll } from '../support/property';
import { atCursor, lensLines } from './snippet';

const edited = (text, edits) =>
  edits.reduceRight((rest, { span, text }) => rest.slice(0, span.start) + text + rest.slice(span.end), text);

/** The text with « » around what `find` gives. */
function found(marked, find) {
  const [{ model }, offset] = atCursor(marked.replace(/[«»]/g, ''));
  const edits = find(model, offset).map((span) => ({
    span,
    text: `«${model.text.slice(span.start, span.end)}»`,
  }));
  return edited(model.text, edits);
}

function renamed(marked, name) {
  const [{ model }, offset] = atCursor(marked);
  const result = rename(model, offset, name);
  return result.kind === 'edits' ? edited(model.text, result.edits) : result.reason;
}

it.each([
  'graph G { «a» -> b }\ngraph H extends G { remove ‸a }',
  'graph G { a -> b }\ngraph H { b -> «a»; a‸ }',
  'graph G { «a» -> b }\ngraph H { b -> «a» }\ngraph K extends G {}\nintervene <‸a>',
  'graph «G» { a }\ngraph H extends ‸G {}',
  '«a» -> b\ngraph H { b -> a }\ncheck ‸main ~ H',
  'a\nsetting «S» { intervene <a> }\ncheck main is dag under ‸S',
  'a -> b\nintervene <a> as d\nsetting S { intervene <b> as «d» }\ncheck ‸d _||_ a under S',
  'a -> b\ncheck ‸z _||_ a',
])('the definition in %j', (marked) => expect(found(marked, definitions)).toBe(marked.replace('‸', '')));

it.each([
  'graph G { «‸a» -> b }\ngraph H { b -> «"a"» }\ngraph Other { a -> z } // a',
  'graph G { «‸a» -> b }\ngraph H extends G { remove «a»; z }\ngraph K extends H { «a» [label = a] }',
  'graph G { «‸a» -> b }\ngraph H { «a» -> b -> z }\nintervene <b>',
  'graph G { «‸a» -> b }\ngraph H { «a» -> z }\ncheck G ~ H',
  'graph G { «‸a» -> b }\ngraph H { a -> z }\nsetting S { intervene <«a», b> }\nintervene <a, z>',
  'graph a { «‸a» -> b }\ncheck a: <«a»> _||_ b | «a» under <«a»>\ncheck «a» _||_ b do <«a»>',
  'graph «‸G» { G }\ngraph H extends «G» {}\ncheck H imap «G»\ncheck «G»: G _||_',
  'graph G { a; intervene <a> as «‸d» }\ngraph H extends G { remove intervene <a> as «d» }\ncheck G: «d» _||_ a\ncheck G: d _||_ a under <a> as d',
  '«‸a» -> b\n«a» -> ',
])('the references in %j', (marked) => {
  const spans = (model, offset) => references(model, offset).map(({ span }) => span);
  expect(found(marked, spans)).toBe(marked.replace('‸', ''));
});

describe('rename', () => {
  it.each([
    ['‸a -> b; "a"', 'IL-6', '"IL-6" -> b; "IL-6"'],
    ['‸a -> b', ' "IL-6" ', '"IL-6" -> b'],
    ['"‸a b" -> c', '"x"', 'x -> c'],
    ['‸a', 'say "x"', '"say \\"x\\""'],
    ['pag P { b --‸a }', 'o', 'pag P { b --"o" }'],
    ['"‸a b"–c', 'x', '"x"–c'],
    ['graph ‸G { a }\ncheck G is dag', 'not', 'graph "not" { a }\ncheck "not" is dag'],
    ['graph G { a }\ngraph ‸G { a }', 'H', 'graph G { a }\ngraph H { a }'],
    ['graph G { ‸a -> b }\ngraph K { x -> y }', 'x', 'graph G { x -> b }\ngraph K { x -> y }'],
    ['‸a -> b\nc -> ', 'x', 'x -> b\nc -> '],
  ])('%j to %j', (marked, name, expected) => expect(renamed(marked, name)).toBe(expected));

  it.each([
    ['a -‸> b', 'x', /Put the cursor/],
    ['‸a -> b', '""', /empty/],
    ['‸a -> b', 'b', /b already names a node, on line 1/],
    ['graph G { ‸a }\ngraph H extends G { z }', 'z', /already names a node, on line 2/],
    ['‸a -> b\nintervene <b> as d', 'd', /already names an experiment/],
    ['a\nintervene <a> as d, <a> as ‸e', 'd', /already names an experiment/],
    ['a\ngraph ‸G { a }', 'main', /already a graph/],
    ['a\ncheck ‸main is dag', 'G', /without a name/],
    ['a\nsetting ‸S { intervene <a> }', 'Soft', /mode/],
    ['graph G { ‸a -> b }\ngraph K { x -> b }', 'x', /comparable/],
    ['graph G { ‸a -> b }\ngraph K { x -> y }\nintervene <x>', 'x', /also apply to G/],
    ['"‸IL-6" -> b\nIL-6 -> c', 'x', /syntax error on line 2/],
    ['‸a -> b\nc -> "d -> a', 'x', /syntax error on line 2/],
    ['graph G { ‸a -> b }\ngraph H {\n a\n b -> -> c\n}', 'x', /syntax error on line 4/],
  ])('refuses %j to %j', (marked, name, reason) => expect(renamed(marked, name)).toMatch(reason));
});

const AWKWARD = [
  ...[
    'graph',
    'latent',
    'remove',
    'intervene',
    'check',
    'not',
    'under',
    'as',
    'is',
    'do',
    'extends',
    'perfect',
  ],
  ...[
    'invariant',
    'direct',
    'o',
    '__proto__',
    'constructor',
    '"<img src=x>"',
    'IL-6',
    'x\\"y',
    '_',
    '2',
    'main',
  ],
  ...['a', 'b', 'e', 'G0', 'drug', 'own'],
];

function randomFile(random) {
  const lines = [];
  const graphs = [];
  const target = ({ nodes }) => `<${random.sample(nodes, random.between(1, 2))}>`;
  for (let i = random.between(2, 4); i > 0; i--) {
    const parent = graphs.length > 0 && random.chance(0.4) ? random.pick(graphs) : undefined;
    const nodes = parent?.nodes ?? random.pick(['abcd', 'abcd', 'abce', 'efgh']).split('');
    const kind = parent?.kind ?? (random.chance(0.15) ? 'pag' : 'graph');
    const arrows = kind === 'pag' ? [' o-o ', ' <->'] : ['->', ' -> ', '<->', '--'];
    const edges = [0, 1, 2].map(() => random.sample(nodes, 2).join(random.pick(arrows)));
    const body = parent ? [`remove ${parent.edges[0]}`, edges[0]] : [nodes.join(', '), ...edges];
    if (random.chance(0.3)) body.push(`exposure ${random.pick(nodes)}`);
    if (kind === 'graph' && random.chance(0.3)) body.push(`latent U -> {${random.sample(nodes, 2)}}`);
    if (kind === 'graph' && !parent && random.chance(0.3)) body.push(`intervene ${target({ nodes })} as own`);
    const name = `G${graphs.length}`;
    lines.push(`${kind} ${name}${parent ? ` extends ${parent.name}` : ''} {`, ...body, '}');
    graphs.push({ name, kind, nodes, edges });
  }
  if (random.chance(0.6)) lines.push(`intervene ${target(random.pick(graphs))} as drug`);
  lines.push(`setting S { intervene ${target(random.pick(graphs))} as drug }`);
  for (let i = 0; i < 4; i++) {
    const graph = random.pick(graphs);
    const [x, y, z] = random.sample(graph.nodes, 3);
    const under = random.pick(['', '', ' under S', ` under ${target(graph)} as drug`]);
    const claim = random.pick([
      ` ${random.pick(['~', 'imap'])} ${random.pick(graphs).name}${under}`,
      `: ${random.pick([x, 'drug', 'own'])} _||_ ${y} | ${z}${under}`,
      `: ${x}_||_${y} do <${z}>`,
      `: invariant ${x} | ${y}${under}`,
      `: adjust {${z}} for ${x} -> ${y}`,
    ]);
    lines.push(`${random.pick(['check', 'assert'])} ${graph.name}${claim}`);
  }
  return lines.join('\n');
}

function meaning(text) {
  const analysis = new Analysis(text);
  return {
    verdicts: analysis.model.claims.map((claim) => analysis.answer(claim).finish().verdict),
    comparisons: lensLines(text).map((line) => line.match(/equivalent|differs/g)?.join('')),
    codes: [...new Set(analysis.diagnostics().map(({ code }) => code))].sort(),
    sizes: analysis.model.graphs.map(({ structure, edges }) => [structure.names.length, edges.length]),
  };
}

it('a rename keeps every verdict, comparison and kind of diagnostic', () => {
  const shares = forAll(
    200,
    (random) => {
      const text = randomFile(random);
      const { index } = random.pick([...text.matchAll(/\b([a-hUS]|G\d|drug|own)\b/g)]);
      return { text, index, name: random.pick(AWKWARD) };
    },
    ({ text, index, name }) => {
      const result = rename(new Analysis(text).model, index, name);
      if (result.kind === 'refused') return 'refused';
      const before = meaning(text);
      expect(before.verdicts).not.toContain(undefined);
      expect(meaning(edited(text, result.edits))).toEqual(before);
      return 'renamed';
    },
  );
  expect(shares.renamed).toBeGreaterThan(0.7);
  expect(shares.refused).toBeGreaterThan(0);
});
