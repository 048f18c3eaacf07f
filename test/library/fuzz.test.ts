import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Analysis } from '../../server/src/analysis/analysis';
import { LIST_NAMES } from '../../server/src/analysis/lists/lists';
import { VIEW_NAMES } from '../../server/src/analysis/views/views';
import { FORMAT_NAMES } from '../../server/src/formats/formats';
import { printReport } from '../../server/src/cli/print-report';
import { colorsFor } from '../../server/src/cli/terminal';
import { CgraphError, compare, format, load } from '../../server/src/index';
import { reportOn } from '../../server/src/library/report';
import { forAll } from '../support/property';
import { Random } from '../support/random';
import { sourceText } from '../support/source-text';

const MANUAL = Array.from(
  readFileSync('docs/language.md', 'utf8').matchAll(/```cgraph\n([^]*?)```/g),
  (m) => m[1],
);
const PIECES = [
  ...'{}<>[]",;:=~@|#\\\n\r\t -.o1\0\uFEFF\u2028\u0301–“😀\ud83d',
  ...[
    '/*',
    '*/',
    '//',
    ' -> ',
    ' <-> ',
    ' -- ',
    ' o-o ',
    ' -| ',
    '$',
    ' _||_ ',
    '<>',
    '""',
    '@0',
    '__proto__',
  ],
  ...'graph pag cpdag mag setting extends remove latent selection intervene perfect controlled as check not under do'
    .concat(' from over shared layout at tier direction data fits identifiable')
    .split(' ')
    .map((word) => ` ${word} `),
];
const FILES = {
  'found.txt': 'Graph Nodes:\na;b;e\n\nGraph Edges:\n1. a --> b\n2. e --> b\n',
  'other.cgraph': 'graph K from "found.txt"\ngraph L extends K { a <-> e; intervene <b> }',
  'rows.csv': `a,b,e\n${Array.from({ length: 60 }, (_, i) => `${i % 7},${(i % 7) + (i % 5)},${i % 11}\n`).join('')}`,
};
const ARROWS = ['->', '->', '-|', '<-', '<->', '--'];
const NODES = ['a', 'b', '__proto__', '"x y"', 'e'];

/** Small graphs of any kind on the same nodes. Unlike most texts from the grammar, they get as far as a verdict. */
function rivals(random) {
  const blocks = ['G', 'H'].map((name) => {
    const kind = random.pick(['graph', 'graph', 'graph', 'mag', 'cpdag', 'pag']);
    const arrows = kind === 'pag' ? [...ARROWS, 'o->', 'o-o', 'o--'] : ARROWS;
    const edge = () => random.sample(NODES, 2).join(` ${random.pick(arrows)} `);
    const role = random.pick(['latent', 'selection', 'adjusted']);
    const roles = `exposure a; outcome b; ${role} u; u ${random.pick(ARROWS)} {a, e}`;
    const edges = Array.from({ length: random.between(0, 6) }, edge).join('\n');
    return `${kind} ${name} {\n${NODES.join(', ')}\n${edges}\n${random.chance(0.7) ? roles : ''}\n}\n`;
  });
  const lines = [
    ...[
      'intervene <a>',
      'intervene <a,e> as drug',
      'intervene perfect <b>',
      'setting S { intervene <e>, <e> }',
    ],
    ...['assert G ~ H', 'check G ~ H under controlled', 'check G imap H', 'assert G minimal imap H'],
    ...[
      'assert G: a _||_ b | e do <e>',
      'check H: invariant b | a',
      'assert G: adjust {e} for direct a -> b',
    ],
    ...['assert G is mag under <a>', 'graph K extends G { remove e }'],
    ...['check G ~ H over shared', 'check G: identifiable a -> b | e', 'graph L from "other.cgraph"'],
    ...['cpdag Found from "found.txt"\ncheck G ~ Found over shared', 'data "rows.csv"\ncheck G fits data'],
    ...['layout { direction right; tier 1: a; tier 2: b, e }', 'layout H { a at 0, 0; "x y" at -5, 1.5 }'],
  ];
  return blocks.join('') + random.sample(lines, random.between(0, 6)).join('\n');
}

function mutated(random, text) {
  const at = random.between(0, text.length);
  const from = random.between(0, text.length);
  const piece = random.pick(['', random.pick(PIECES), random.pick(PIECES), text.slice(from, from + 20)]);
  return text.slice(0, at) + piece + text.slice(at + random.pick([0, 0, 1, 2, 10, 200]));
}

/** A text, and what each of a few edits makes of it. */
function versions(random) {
  const texts = [random.pick([sourceText, rivals, rivals, () => random.pick(MANUAL)])(random)];
  for (let edits = random.between(0, 3); edits > 0; edits--) texts.push(mutated(random, texts.at(-1)));
  return texts;
}

/** A report without its places and sentences, which may pick any of several edges that are at fault. */
const findings = ({ diagnostics, claims, comparisons }) => [
  diagnostics.map(({ code }) => code).sort(),
  claims.map(({ verdict, witness }) => [verdict, witness]),
  comparisons,
];

const FAULT = /fault of its own|"code":"internal"|\[object |\bNaN\b/;

test('any text gets diagnostics inside it, and the same findings after edits as when read afresh', () => {
  const shares = forAll(400, versions, (texts) => {
    let [analysis, report] = [];
    for (const text of texts) report = reportOn((analysis = new Analysis(text, analysis)));
    const text = texts.at(-1);
    expect(findings(report)).toEqual(findings(reportOn(new Analysis(text))));
    expect(JSON.stringify(report)).not.toMatch(FAULT);
    expect(() => printReport('a.cgraph', text, report, colorsFor(process.stdout))).not.toThrow();
    const places = analysis
      .diagnostics()
      .flatMap((each) => [
        each,
        ...(each.related ?? []),
        ...(each.fixes?.() ?? []).flatMap((fix) => fix.edits),
      ]);
    const inside = ({ span: { start, end } }) => 0 <= start && start <= end && end <= text.length;
    expect(places.filter((place) => !inside(place))).toEqual([]);
    return report.diagnostics.some(({ severity }) => severity === 'error') ? 'errors' : 'sound';
  });
  expect(Math.min(shares.errors, shares.sound)).toBeGreaterThan(0.04);
});

test('any text is refused by the formatter, or formatted for good with its meaning kept', () => {
  const shares = forAll(300, versions, (texts) => {
    const text = texts.at(-1);
    let tidy;
    try {
      tidy = format(text);
    } catch (error) {
      expect(error).toBeInstanceOf(CgraphError);
      return 'refused';
    }
    expect(format(tidy)).toBe(tidy);
    expect(findings(load(tidy).check())).toEqual(findings(load(text).check()));
    return 'formatted';
  });
  expect(Math.min(shares.refused, shares.formatted)).toBeGreaterThan(0.04);
});

test('each view, list and export of any text is given, or refused with a reason', async () => {
  const random = new Random(Number(process.env.CGRAPH_SEED ?? 1));
  const answered = new Set();
  for (let run = 0; run < 100 * Number(process.env.CGRAPH_RUNS ?? 1); run++) {
    const text = versions(random).at(-1);
    const document = load(text, { files: FILES });
    const under = random.pick([undefined, undefined, '<>', 'controlled', 'perfect <a>', '<a>, <a,b>']);
    const options = { graph: random.pick(document.graphs), under };
    const nodes = (name) => (name === 'separators' ? ['a', 'b'] : undefined);
    const to = random.pick(FORMAT_NAMES);
    const questions = [
      ...VIEW_NAMES.map((view) => [view, () => document.export({ ...options, view, to })]),
      ...LIST_NAMES.map((name) => [
        name,
        () => document.list(name, { ...options, nodes: nodes(name), limit: 20 }),
      ]),
      ['latex', () => document.latex(options)],
      ['design', () => document.design({ under })],
      ['check', () => document.check()],
      ['report', () => document.report({ graph: options.graph, onFigure: () => 'figure.svg' })],
      ['compare', () => compare({ text, files: FILES }, undefined, options)],
    ];
    for (const [name, ask] of questions) {
      const context = JSON.stringify({ name, text, to, ...options });
      let answer;
      try {
        answer = JSON.stringify(await ask());
        answered.add(name);
      } catch (error) {
        expect(error, context).toBeInstanceOf(CgraphError);
        answer = error.message;
      }
      expect(answer, context).not.toMatch(FAULT);
    }
  }
  // Few of these texts have a table that fits, so `tests` may have no answer.
  expect(answered.add('tests').size).toBe(VIEW_NAMES.length + LIST_NAMES.length + 5);
});
