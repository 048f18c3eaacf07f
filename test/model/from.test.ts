import { describe, expect, test } from 'vitest';
import { Analysis } from '../../server/src/analysis/analysis';
import { declaredData } from '../../server/src/analysis/graph-data';
import { inlineGraphs } from '../../server/src/library/share/inline';
import { complete } from '../../server/src/ide/completion/completion';
import { draw } from '../../server/src/ide/drawing/drawing';
import { hover } from '../../server/src/ide/hover/hover';
import { definitionsElsewhere, fileLinks } from '../../server/src/ide/navigation/other-files';
import { rename } from '../../server/src/ide/navigation/rename';
import { quickFixes } from '../../server/src/ide/quick-fixes';
import { format, load } from '../../server/src/index';
import { analyseWithFiles, givenFiles } from '../../server/src/library/files';
import { applyEdits } from '../../server/src/model/edits/apply';
import { placeNodes } from '../../server/src/model/edits/positions';
import { forAll } from '../support/property';
import { CLAIMS } from '../support/random-claims';
import { rivalFile } from '../support/rival-files';

const analyse = (text, files = {}) => analyseWithFiles(text, givenFiles(files));
const modelOf = (text, files = {}) => analyse(text, files).model;
const faults = (text, files) =>
  modelOf(text, files).diagnostics.map(({ code, message }) => `${code}: ${message}`);
const verdicts = (text, files = {}) =>
  load(text, { files })
    .check()
    .claims.map(({ verdict }) => verdict);
const edgesOf = (graph) => declaredData(graph).edges.map(({ from, kind, to }) => `${from} ${kind} ${to}`);

function fixed(text, files = {}) {
  const search = quickFixes(analyse(text, files), { start: 0, end: text.length });
  let step = search.next();
  while (!step.done) step = search.next();
  return step.value.map(({ fix }) => applyEdits(text, fix.edits));
}

const PAPER = `intervene <a> as drug [cost = 2]
graph Base { a -| b -> c; latent u -> {a, c}; b [label = "B"] }
graph Paper extends Base { c -> d; exposure a; outcome d }
layout Base { a at 0, 0; b at 0, 90; direction right }
data "absent.csv"
`;
const FILES = { 'p.cgraph': PAPER, 'e.dot': 'digraph { a -> b; b -> c }' };
const TETRAD = 'Graph Nodes:\na;b\n\nGraph Edges:\n1. a o-> b\n';

describe('meaning', () => {
  test('a .cgraph graph brings what it inherits, its experiments and its layout, and no table', () => {
    const model = modelOf('graph Paper from "p.cgraph"', FILES);
    expect(model.diagnostics).toEqual([]);
    expect(declaredData(model.graphs[0])).toEqual(declaredData(modelOf(PAPER).graphs[1]));
    expect(model.graphs[0].experiments).toMatchObject([{ alias: { name: 'drug' }, cost: 2 }]);
    expect(model.wantedFiles.map(({ path }) => path)).toEqual(['p.cgraph']);
  });

  test('the keyword decides the kind, and format the convention', () => {
    const files = { 'm.csv': ',a,b,c\na,0,1,0\nb,1,0,1\nc,0,1,0\n' };
    const text = 'cpdag F from "m.csv" [format = "pcalg-cpdag"]\ngraph G { a -> b -> c }\ncheck F ~ G';
    expect(edgesOf(modelOf(text, files).graphs[0]).every((edge) => edge.includes('--'))).toBe(true);
    expect(verdicts(text, files)).toEqual(['true']);
  });

  test('it can be extended', () => {
    const text =
      'graph F from "e.dot"\ngraph G extends F { remove b -> c; c -> b }\ncheck G: a _||_ c\ncheck F: a _||_ c';
    expect(verdicts(text, FILES)).toEqual(['true', 'false']);
  });

  test('a path in another file starts from its folder', () => {
    const files = {
      'x/one.cgraph': 'graph A from "../y/e.dot"\ngraph B extends A { c -> d }',
      'y/e.dot': FILES['e.dot'],
    };
    expect(edgesOf(modelOf('graph B from "x/one.cgraph"', files).graphs[0])).toEqual([
      'a -> b',
      'b -> c',
      'c -> d',
    ]);
  });

  test.each([
    ['"no.dot"', /^unreadable-file: .*no such file/],
    ['"p.cgraph"', /graphs Base, Paper, and none is called G/],
    ['"bad.cgraph"', /error on line 2: a has an edge to itself/],
    ['"slip.cgraph"', /smokng/],
    ['"empty.cgraph"', /holds no graph/],
    ['"far.cgraph"', /line 1: cannot read "no.dot"/],
    ['"one.cgraph"', /^circular-from: .*"one.cgraph" reads "two.cgraph" reads "one.cgraph"/],
    ['"pag.txt"', /only a pag can hold/],
    ['"pag.cgraph"', /only a pag can hold/],
    ['"m.csv"', /looks like a matrix/],
    ['"e.dot" [format = "dott"]', /did you mean dot/],
    ['"e.dot" [formt = "dot"]', /did you mean format/],
    ['e.dot', /double quotes/],
    ['', /expected a path/],
    ['"e.dot" { a }', /no statements of its own/],
  ])('from %s has one error, and gives no verdict', (rest, message) => {
    const files = {
      ...FILES,
      'bad.cgraph': 'a -> b\na -> a',
      'slip.cgraph': 'smoking -> a -> b\nexposure smokng',
      'empty.cgraph': '',
      'far.cgraph': 'graph G from "no.dot"',
      'one.cgraph': 'graph G from "two.cgraph"',
      'two.cgraph': 'graph G from "./one.cgraph"',
      'pag.txt': TETRAD,
      'pag.cgraph': 'pag P { a o-> b }',
      'm.csv': '0,1\n0,0\n',
    };
    const text = `graph G from ${rest}\ncheck G: a _||_ b`;
    expect(faults(text, files)).toEqual([expect.stringMatching(message)]);
    expect(verdicts(text, files)).toEqual(['error']);
  });

  test('files that all name each other are refused', () => {
    const names = Array.from({ length: 20 }, (_, i) => `${i}.cgraph`);
    const text = names.map((name, i) => `graph G${i} from "${name}"`).join('\n');
    const { diagnostics } = modelOf(text, Object.fromEntries(names.map((name) => [name, text])));
    expect(diagnostics.map(({ code }) => code)).toEqual(names.map(() => 'circular-from'));
  });

  test('an import warning reaches the statement, through other files too', () => {
    const files = { 'd.txt': 'dag { a -> b -> c -> a }', 'via.cgraph': 'graph G from "d.txt"' };
    for (const name of Object.keys(files))
      expect(faults(`graph G from "${name}"`, files)).toContainEqual(
        expect.stringMatching(/^import-warning: .*feedback/),
      );
  });

  test('a role below the statement is not taken in silence', () => {
    expect(faults('graph G from "e.dot"\nlatent b', FILES)).toEqual([
      expect.stringMatching(/G is read from a file/),
    ]);
  });

  test('an edit keeps the graph and moves its spans, and a change to a file two steps away replaces it', () => {
    const text = 'graph G from "via.cgraph"\ngraph H extends G { c -> d }';
    const first = analyse(text, { ...FILES, 'via.cgraph': 'graph V from "e.dot"' });
    const second = new Analysis(`// moved\n${text}`, first);
    const [before, after] = [first.model.graphs, second.model.graphs];
    expect(after[0].builder).toBe(before[0].builder);
    expect(after[1].structure).toBe(before[1].structure);
    for (const { start, end } of [after[0].nodeSpan(0), after[1].nodeSpan(0), after[1].edges[0].span])
      expect(second.model.text.slice(start, end)).toBe('"via.cgraph"');
    const key = [...first.model.files.keys()].find((each) => each.endsWith('e.dot'));
    const files = new Map(first.model.files).set(key, { kind: 'text', text: 'digraph { c -> a }' });
    expect(edgesOf(new Analysis(text, second, files).model.graphs[1])).toEqual(['c -> a', 'c -> d']);
  });
});

describe('in the editor', () => {
  const text =
    'graph Paper from "p.cgraph"\ngraph Mine extends Paper { d -> e }\ncheck Mine: drug _||_ c | b\n';
  const analysis = analyse(text, FILES);
  const { model } = analysis;

  test.each([
    ['p.cgraph', 'Paper extends'],
    ['Paper from', 'Paper extends'],
    ['d ->', 'd; exposure'],
    ['drug', 'drug [cost'],
  ])('the definition of %s is in the file', (here, there) => {
    const places = definitionsElsewhere(model, text.indexOf(here));
    expect(places).toMatchObject([{ path: 'p.cgraph', span: { start: PAPER.indexOf(there) } }]);
  });

  test('the path is a link, and the hover names it', () => {
    expect(fileLinks(model)).toMatchObject([{ path: 'p.cgraph' }]);
    for (const here of ['Paper', 'p.cgraph'])
      expect(hover(analysis, text.indexOf(here)).cards[0].rows[0].text).toContainEqual({ code: 'p.cgraph' });
  });

  test.each([
    ['d ->', 'z'],
    ['c |', 'z'],
    ['drug', 'z'],
    ['Paper', 'z'],
    ['e }', 'a'],
    ['e }', 'drug'],
  ])('renaming %s to %s is refused', (here, name) =>
    expect(rename(model, text.indexOf(here), name).reason).toContain('"p.cgraph"'),
  );

  test('what this file declares can be renamed', () => {
    expect(rename(model, text.indexOf('e }'), 'z').edits).toHaveLength(1);
    expect(rename(modelOf('graph G from "e.dot"\ncheck G is dag', FILES), 6, 'H').edits).toHaveLength(2);
  });

  test('drawing goes into a variant, and never into the statement', () => {
    const [paper, mine] = model.graphs;
    const edge = { from: 'a', kind: '->', to: 'b' };
    const experiment = { target: ['a'], perfect: false, alias: 'drug' };
    for (const act of [
      { kind: 'delete-edge', edge },
      { kind: 'replace-edge', edge, by: { ...edge, kind: '<->' } },
      { kind: 'add-edge', edge: { ...edge, to: 'd' } },
      { kind: 'delete-node', name: 'u' },
      { kind: 'role', name: 'u', role: 'latent', on: false },
      { kind: 'replace-experiment', experiment, by: { ...experiment, target: ['b'] } },
    ]) {
      expect(draw(model, paper, act).reason).toContain('"p.cgraph"');
      const drawn = applyEdits(text, draw(model, mine, act));
      expect(drawn).not.toBe(text);
      expect(drawn).toMatch(/^graph Paper from "p.cgraph"\ngraph Mine/);
      expect(faults(drawn, FILES)).toEqual([]);
    }
    expect(draw(model, mine, { kind: 'rename', name: 'a', to: 'z' }).reason).toContain('"p.cgraph"');
  });

  test('a drag wins over the layout of the file', () => {
    const alone = modelOf('graph Paper from "p.cgraph"\n', FILES);
    const edits = placeNodes(alone, alone.graphs, [{ name: 'a', x: 5, y: 7 }], 'a');
    const [a, b] = declaredData(modelOf(applyEdits(alone.text, edits), FILES).graphs[0]).nodes;
    expect([a.attributes.pos, b.attributes.pos]).toEqual(['5,7', '0,90']);
  });

  test.each([
    'a -> b -> c -> a',
    'a <-> b <-> c <-> d; b -> d; c -> a',
    'a -> b -- c; intervene <b>, <b>',
    'a -> b -> s; selection s; intervene <a>, <b>',
    'Smoking -> b',
  ])('no quick fix for %s damages the statement', (body) => {
    const files = { 'g.cgraph': body };
    for (const kind of ['graph', 'mag', 'lmg', 'cpdag']) {
      const source = `${kind} G from "g.cgraph"\ngraph H { smoking -> b }\ncheck G ~ H\ncheck G: z _||_ b\n`;
      for (const result of fixed(source, files)) expect(result).toMatch(/^\w+ G from "g.cgraph"\n+graph H/);
    }
  });

  test.each([
    ['graph G ', 'from'],
    ['graph G from "e.dot" [', 'format'],
    ['graph G from "e.dot" [format = ', 'tetrad'],
    ['graph G from "e.dot"\ncheck G: ', 'b'],
    ['graph G from "e.dot"\n', 'check'],
    ['a -> b\nb -| ', 'a'],
  ])('after %j, completion offers %s', (typed, label) =>
    expect(
      complete(modelOf(typed, FILES), typed.length, false).suggestions.map((each) => each.label),
    ).toContain(label),
  );

  test('the formatter keeps the path, and indents nothing', () => {
    expect(format('PAG  G  FROM  "a\\\\b\\c.txt"[format="dot"]\na-|b\nb|-c\n')).toBe(
      'pag G from "a\\\\b\\c.txt" [format = "dot"]\na -| b\nb |- c\n',
    );
  });
});

describe('written out inline', () => {
  test('it keeps the picture, and a layout of this file still wins', () => {
    const model = modelOf('graph Paper from "p.cgraph" // kept\nlayout { a at 1, 2 }\n', FILES);
    const text = inlineGraphs(model);
    expect(text).not.toContain('p.cgraph');
    expect(declaredData(modelOf(text).graphs[0])).toEqual(declaredData(model.graphs[0]));
  });

  test('random graphs have the verdicts of the definitions, from a file and written out', () => {
    const shares = forAll(
      60,
      (random) => {
        const file = rivalFile(random, 2);
        return { file, claims: Object.values(CLAIMS).flatMap((make) => make(random, file) ?? []) };
      },
      ({ file: { text: whole }, claims }) => {
        // The top-level experiments and the setting stay here, as the claims' answers count on that.
        const end = [...whole.matchAll(/^}\n/gm)][1].index + 2;
        const files = { 'rivals.cgraph': whole.slice(0, end) };
        const statements = [...whole.matchAll(/^(\w+ G\d) \{/gm)].map(
          ([, head]) => `${head} from "rivals.cgraph"\n`,
        );
        const text =
          statements.join('') + whole.slice(end) + claims.map((claim) => `check ${claim.text}\n`).join('');
        const model = modelOf(text, files);
        const inline = inlineGraphs(model);
        expect(inline).not.toContain('rivals');
        const expected = claims.map(({ holds }) => String(holds));
        expect(verdicts(text, files)).toEqual(expected);
        expect(verdicts(inline)).toEqual(expected);
        return model.graphs.some(({ experiments }) => experiments.length > 0) ? 'experiments' : 'none';
      },
    );
    expect(shares.experiments).toBeGreaterThan(0.04);
  });

  test('a file that cannot be read is refused', () =>
    expect(inlineGraphs(modelOf('graph G from "no.dot"')).reason).toBe('G has an error'));
});

describe('a bar', () => {
  const edited = (text, act) => {
    const model = modelOf(text);
    return applyEdits(text, draw(model, model.graphs.at(-1), act));
  };
  const edge = { from: 'a', kind: '->', to: 'b' };

  test('is an arrow with a sign, in every export and verdict', async () => {
    const [bars, signs] = ['a -| b; b |- c', 'a -> b [sign = "-"]; b <- c [sign = "-"]'];
    for (const format of ['svg', 'tikz', 'dot', 'json', 'mermaid', 'dagitty', 'csv', 'sif'])
      expect(await load(bars).export({ format })).toEqual(await load(signs).export({ format }));
    expect(await load(bars).export({ format: 'svg' })).not.toEqual(
      await load('a -> b <- c').export({ format: 'svg' }),
    );
    expect(
      verdicts(`graph G { ${bars} }\ngraph H { a -> b <- c }\ncheck G ~ H\ncheck G: a _||_ c | b`),
    ).toEqual(['true', 'false']);
  });

  test('can be reversed, deleted and hovered', () => {
    const by = { from: 'b', kind: '->', to: 'a' };
    const signs = (text) =>
      declaredData(modelOf(text).graphs.at(-1))
        .edges.map((each) => `${each.from}${each.attributes?.sign ?? '>'}${each.to}`)
        .sort();
    for (const text of ['a -| b -| c', 'c |- b |- a', 'graph G { a -| b -| c }\ngraph H extends G {}']) {
      expect(signs(edited(text, { kind: 'replace-edge', edge, by }))).toEqual(['b-a', 'b-c']);
      expect(signs(edited(text, { kind: 'delete-edge', edge }))).toEqual(['b-c']);
    }
    expect(hover(analyse('b |- a'), 3).cards[0].title).toBe('a -| b');
  });

  test.each(['a -| {a, b}', 'a ---| b'])('the fix for %s keeps the sign', (text) =>
    expect(fixed(text)).toEqual(['a -| b']),
  );
});

describe('from, over and shared are still names', () => {
  test.each([
    'from -> over -> shared\ncheck from _||_ shared | over',
    'graph from { a -> b }\ngraph over extends from {}\ngraph shared\n{ b -> a }\ncheck from ~ over\ncheck over ~ shared\ncheck shared ~ from',
    'graph G { a -> b }\ngraph H { b -> a }\nintervene <a> as over\nintervene <b> as shared, <b> as from\ncheck G ~ H under over\ncheck G ~ H under soft over\ncheck G ~ H under over, shared, from\ncheck G: over _||_ b | shared\ncheck G: a _||_ b do shared',
    'graph G { a -> b }\nsetting over { intervene <a> }\nsetting from { intervene <b> }\ncheck G ~ G under controlled over\ncheck G ~ G under from',
    'graph -> from\nlatent from\nmag -> over; exposure over; outcome shared; over -> shared\nlayout { from at 1, 2 }\ncheck adjust {} for over -> shared',
  ])('%s', (text) => {
    expect(modelOf(text).diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(verdicts(text)).toEqual(verdicts(text.replace(/\b(from|over|shared)\b/g, '$1_')));
    expect(verdicts(text)).not.toContain('error');
  });

  test('over shared stands before or after under', () => {
    const graphs = 'graph G { a -> b }\ngraph H { b -> a }\n';
    expect(verdicts(`${graphs}check G ~ H over shared under <a>\ncheck G ~ H under <a> over shared`)).toEqual(
      ['false', 'false'],
    );
  });
});

test('an error in a claim of the other file does not keep its graph from being read', () => {
  const files = { 'o.cgraph': 'graph G { a -> b }\ncheck G: a _||_ nope\ncheck G ~' };
  expect(faults('graph G from "o.cgraph"', files)).toEqual([]);
});
