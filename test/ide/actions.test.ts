import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Analysis } from '../../server/src/analysis/analysis';
import { actionsAt } from '../../server/src/ide/actions/actions';
import { applyEdits } from '../../server/src/model/edits/apply';
import { quickFixes } from '../../server/src/ide/quick-fixes';
import { buildModel } from '../../server/src/model/build';
import { changeEdges, formatEdge, namedEdges } from '../../server/src/model/edits/edge-edits';
import { addToGraph, addTopLevel, setNodeAttribute } from '../../server/src/model/edits/edits';
import { finish } from '../../server/src/base/search';
import { forAll } from '../support/property';
import { FAULTY, TABLES } from './faulty-files';

function analyse(text) {
  const analysis = new Analysis(text, undefined, TABLES);
  for (const job of analysis.pendingAssertions()) job.finish();
  return analysis;
}
const errorsOf = (text) =>
  analyse(text)
    .diagnostics()
    .filter(({ severity }) => severity === 'error');

function fixesIn(text) {
  return finish(quickFixes(analyse(text), { start: 0, end: text.length })).map(({ diagnostic, fix }) => ({
    ...fix,
    diagnostic,
    result: applyEdits(text, fix.edits),
  }));
}
const fixed = (text, title) => fixesIn(text).find((fix) => fix.title.startsWith(title))?.result;

function act(text, title, at = text) {
  const action = actionsAt(analyse(text), text.indexOf(at)).find((each) => each.title.startsWith(title));
  const outcome = finish(action.work());
  return outcome.reason ?? applyEdits(text, outcome.edits);
}

const NAMES = ['a', 'b', 'c', 'S', '"IL-6"', 'latent'];
function randomBody(random, arrows) {
  const chains = Array.from({ length: random.between(1, 3) }, () => {
    const names = random.shuffle(NAMES);
    const operand = () => (random.chance(0.3) ? `{${names.splice(0, 2).join(', ')}}` : names.shift());
    const links = Array.from({ length: random.between(1, 2) }, () => ` ${random.pick(arrows)} ${operand()}`);
    return operand() + links.join('') + random.pick(['', '', ' [sign = "+"]']);
  });
  return random.chance(0.5) ? `{ ${chains.join('; ')} }` : `{\n\t${chains.join(' // why\n\t')}\n}`;
}
function randomFile(random) {
  const arrows = random.pick([
    ['->', '<-'],
    ['->', '<-', '--'],
    ['->', '<->', '<->'],
    ['->', '--', '<->'],
  ]);
  return [
    `${random.pick(['graph', 'graph', 'mag'])} G ${randomBody(random, arrows)}`,
    `graph H ${random.pick(['', 'extends G '])}${randomBody(random, arrows)}`,
  ].join('\n');
}

describe('source edits', () => {
  const edited = (text, edit) => {
    const model = buildModel(text);
    return applyEdits(text, edit(model, model.graphs.at(-1)));
  };
  it.each([
    ['a -> b // why\ncheck a _||_ b', 'a -> b // why\nx\ny\ncheck a _||_ b'],
    ['graph G { a }', 'graph G { a; x; y }'],
    ['graph G {}', 'graph G { x; y }'],
    ['graph {\r\n\ta // why\r\n}', 'graph {\r\n\ta // why\r\n\tx\r\n\ty\r\n}'],
  ])('add to %j', (text, expected) => {
    expect(edited(text, (model, graph) => addToGraph(model, graph, ['x', 'y']))).toBe(expected);
  });

  it('add a block in the style of the file', () => {
    const add = (model, graph) => addTopLevel(model, ['graph H {\n  b\n}\n'], graph.nameSpan);
    expect(edited('graph G {\r\n\ta\r\n} // G\r\nintervene <a>', add)).toBe(
      'graph G {\r\n\ta\r\n} // G\r\n\r\ngraph H {\r\n\tb\r\n}\r\n\r\nintervene <a>',
    );
  });

  it('set an attribute without touching the parent or the rest of a group', () => {
    const parent = 'graph G { a [pos = "0,0"] }\n';
    const values = new Map(['a', 'b', 'c', '<a>'].map((name) => [name, '1,2']));
    expect(
      edited(`${parent}graph H extends G { b [pos = "0,0"]; {c, d} [pos = "0,0"] }`, (model, graph) =>
        setNodeAttribute(model, graph, values, 'pos'),
      ),
    ).toBe(
      `${parent}graph H extends G { b [pos = "1,2"]; {c, d} [pos = "0,0"]; a [pos = "1,2"]; c [pos = "1,2"] }`,
    );
  });

  it('remove an inherited edge that ends its one-line block too', () => {
    const parent = 'graph G { a -> b -> c; a -> c }\n';
    const change = { from: 'a', kind: '->', to: 'b', instead: [], undo: [] };
    expect(
      edited(`${parent}graph H extends G { d; a -> b }`, (model, graph) =>
        changeEdges(model, graph, [change]),
      ),
    ).toBe(`${parent}graph H extends G { d; remove a -> b }`);
  });

  it('remove one edge from any chain, group or parent, and nothing else', () => {
    const facts = (graph) =>
      namedEdges(graph).map((edge, i) => {
        const [from, to] = edge.kind === '->' ? [edge.from, edge.to] : [edge.from, edge.to].sort();
        return `${formatEdge({ from, kind: edge.kind, to })} ${[...graph.edges[i].attributes]}`;
      });
    forAll(
      400,
      (random) => ({ text: randomFile(random), pick: random.between(0, 99) }),
      ({ text, pick }) => {
        const model = buildModel(text);
        const graph = model.graphs[1];
        const at = pick % graph.edges.length;
        const change = { ...namedEdges(graph)[at], instead: [], undo: [] };
        const after = buildModel(applyEdits(text, changeEdges(model, graph, [change])));
        expect(after.diagnostics).toEqual([]);
        expect(facts(after.graphs[1]).sort()).toEqual(facts(graph).toSpliced(at, 1).sort());
        expect(after.graphs[1].structure.names.toSorted()).toEqual(graph.structure.names.toSorted());
        expect(facts(after.graphs[0])).toEqual(facts(model.graphs[0]));
        expect(after.tree.comments).toHaveLength(model.tree.comments.length);
      },
    );
  });
});

describe('quick fixes', () => {
  const cases = Object.entries(FAULTY).flatMap(([code, texts]) => texts.map((text) => [code, text]));

  it.each(cases)('mend %s in %j', (code, text) => {
    const layouts = [text, `\ufeff// Title\n\n${text}\n`.replaceAll('\n', ' // why\r\n')];
    for (const layout of layouts) {
      const count = (each) =>
        analyse(each)
          .diagnostics()
          .filter((found) => found.code === code).length;
      // One warning lists all the nodes that lack a column, so each of its fixes is marked as partial.
      const fixes = fixesIn(layout).filter(
        ({ diagnostic, partial }) => diagnostic.code === code && (!partial || code === 'no-column'),
      );
      expect(fixes).not.toEqual([]);
      for (const { result, title } of fixes) {
        expect(count(result), title).toBeLessThan(count(layout));
        expect(errorsOf(result), title).toEqual([]);
        expect(result.split('// why')).toHaveLength(layout.split('// why').length);
        if (layout !== text) expect(result).not.toMatch(/[^\r]\n/);
      }
    }
  });

  it('are not offered where they would repeat an error that the file has elsewhere', () => {
    const text = 'graph G { b }\ngraph H { x -> S -- a; y -> S -- c }\nintervene <a>, <a,b>';
    const titles = (each) => fixesIn(each).map(({ title }) => title);
    expect(titles(text.replace('<a>, ', ''))).toContain('Make H a cpdag');
    expect(titles(text)).not.toContain('Make H a cpdag');
  });

  it('end their diagnostic and add no error in random files', () => {
    const generate = (random) =>
      `${randomFile(random)}\n${random.pick(['', 'intervene <a>, <a,b>', 'check G ~ H'])}`;
    const met = new Set();
    forAll(150, generate, (text) => {
      for (const { diagnostic, result, partial } of fixesIn(text)) {
        const same = (each) =>
          analyse(each)
            .diagnostics()
            .filter(({ message }) => message === diagnostic.message).length;
        if (!partial) expect(same(result)).toBeLessThan(same(text));
        expect(errorsOf(result).length).toBeLessThanOrEqual(errorsOf(text).length);
        met.add(diagnostic.code);
      }
    });
    expect([...met]).toEqual(
      expect.arrayContaining([
        'directed-cycle',
        'arrowhead-at-undirected',
        'not-comparable',
        'double-intervention',
      ]),
    );
  });

  it('apply cleanly in mutated files, whose messages keep to one style', () => {
    const mutate = (random) => {
      const words = random.pick(cases)[1].split(/(?<=\s)/);
      words.splice(
        random.between(0, words.length),
        random.between(0, 1),
        random.pick(['', ...words, ...random.pick(cases)[1].split(/(?<=\s)/)]),
      );
      return words.join('');
    };
    forAll(400, mutate, (text) => {
      for (const { message, hint, code } of analyse(text).diagnostics()) {
        expect(code).not.toBe('internal');
        expect(message).not.toMatch(/`|\.$|^(A [a-z]{4}|The|This|There|Expected|Only) /);
        expect(hint).toMatch(/^[^`]+\.$/);
      }
      for (const { result } of fixesIn(text)) expect([text, undefined]).not.toContain(result);
    });
  });

  it('carry a new selection node into a graph that removed the edge', () => {
    const text = 'graph G { 1 -- 2 -> 3 }\ngraph H extends G { remove 1 -- 2 }\nintervene <1>, <1,3>';
    expect(fixed(text, 'Turn 1 -- 2')).toBe(
      'graph G { 2 -> 3; 1 -> S <- 2; selection S }\ngraph H extends G { remove S }\nintervene <1>, <1,3>',
    );
  });

  it('keep the attributes of a reversed edge, and the comments inside its statement', () => {
    expect(fixed('a -> b -> c\na <- // why\n  c [sign = "+"]', 'Reverse c -> a')).toBe(
      'a -> b -> c\n// why\na -> c [sign = "+"]',
    );
  });

  it('leave out a reading that would be another error', () => {
    expect(fixesIn('a; b; c\ncheck a b _||_ c').map(({ result }) => result)).toEqual([
      'a; b; c\ncheck a, b _||_ c',
    ]);
  });

  it('mark the obvious one', () => {
    expect(fixesIn(FAULTY['not-maximal'][0])).toMatchObject([{ title: 'Add a <-> d', preferred: true }]);
    expect(fixesIn('IL-6 -> CRP').map(({ preferred }) => preferred)).toEqual([true, undefined]);
  });
});

describe('actions', () => {
  const PAIR = 'graph G { a -> b }\ngraph H { b -> a }\n';

  it('tell an equivalent pair apart', () => {
    expect(act(PAIR, 'Add check', 'H')).toBe(`${PAIR}\ncheck G ~ H under <a>\n`);
    expect(errorsOf(`${act(PAIR, 'Add the experiment')}assert not G ~ H`)).toEqual([]);
  });

  it('name the graph in each claim once there are two', () => {
    const result = act('a -> b\nassert not a _||_ b', 'Add a rival');
    expect(result).toContain('assert not main: a _||_ b');
    expect(errorsOf(result)).toEqual([]);
  });

  it('say why there is nothing to insert', () => {
    expect(act('a -> b', 'Insert the testable')).toMatch(/implies no independence/);
  });

  it('insert only claims that pass, and graphs that are equivalent', () => {
    const generate = (random) =>
      `${randomFile(random).replaceAll('{ ', `{ ${NAMES.join('; ')}; `)}\n${random.pick(['', 'intervene <a>', 'intervene perfect <a>'])}`;
    const met = new Set();
    forAll(60, generate, (text) => {
      if (errorsOf(text).length > 0) return;
      for (const { title, work } of actionsAt(analyse(text), 0)) {
        const outcome = finish(work());
        if (outcome.kind === 'none') continue;
        const result = applyEdits(text, outcome.edits)
          .replace('check G ~', 'assert not G ~')
          .replaceAll('check ', 'assert ');
        const derived = /G_\w+/.exec(result)?.[0];
        const claim = derived
          ? `assert G ~ ${derived} under <>`
          : /experiment/.test(title)
            ? 'assert not G ~ H'
            : '';
        expect(errorsOf(`${result}\n${claim}`), title).toEqual([]);
        met.add(title.split(' ')[2]);
      }
    });
    expect([...met]).toEqual(expect.arrayContaining(['witness', 'MAG', 'CPDAG', 'PAG', 'testable', 'rival']));
  });
});

it('documents every code, and no other', () => {
  const RAISED =
    /(?:code: |\.(?:error|warning|unknown)\(|code = )\s*(?:[\w .=']+ \? )?'([a-z-]+)'(?: : '([a-z-]+)')?/g;
  const raised = ['syntax', 'model', 'analysis/diagnostics']
    .flatMap((folder) =>
      readdirSync(`server/src/${folder}`, { recursive: true }).map((file) => `server/src/${folder}/${file}`),
    )
    .filter((path) => path.endsWith('.ts'))
    .flatMap((path) => [...readFileSync(path, 'utf8').matchAll(RAISED)])
    .flatMap((match) => match.slice(1).filter(Boolean));
  const rows = [...readFileSync('docs/diagnostics.md', 'utf8').matchAll(/^\| `([a-z-]+)` .*\|(.*)\|$/gm)];
  expect(new Set(rows.map(([, code]) => code))).toEqual(new Set(raised));
  const withFixes = rows.filter(([, , fixes]) => fixes.trim()).map(([, code]) => code);
  expect(new Set(withFixes)).toEqual(new Set([...Object.keys(FAULTY), 'assertion-undecided']));
});
