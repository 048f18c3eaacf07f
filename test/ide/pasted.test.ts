import { expect, test } from 'vitest';
import { Analysis } from '../../server/src/analysis/analysis';
import { applyEdits } from '../../server/src/model/edits/apply';
import { pasteFixes, shownDiagnostics, triedPastes } from '../../server/src/ide/pasted';
import { load } from '../../server/src/index';

const PASTES = [
  ['DAGitty', 'dag {\nbb="0,0,1,1"\nx [exposure,pos="0.1,0.2"]\ny [outcome]\nx -> y\n}', '->'],
  ['DAGitty', 'pag {\nx @-> y\n}', 'o->'],
  ['DAGitty', `g <- dagitty('dag {\n  x [pos="1,2"]\n  x -> y\n}')`, '->'],
  ['DAGitty', 'dagitty::dagitty( "dag{ x [pos=\\"1,2\\"] x -> y }", layout = TRUE )', '->'],
  ['DAGitty', 'g <- dagify(y ~ x, # :)\n  labels = c(x = "("))', '->'],
  ['DOT', 'digraph G {\n  rankdir=LR;\n  node [shape=box];\n  x -> y [dir=both, label="}"];\n}', '<->'],
  ['Tetrad', 'Graph Nodes:\nx;y\n\nGraph Edges:\n1. x o-> y\n\nGraph Attributes:\nBIC: -12.5', 'o->'],
];
const PLACES = [
  ['', ''],
  ['graph G { a -> b }\nc -> d\n\n', '\n\ngraph H { a <- b }\nassert G ~ H\n'],
];

test.each(PASTES)('pasted %s gets one diagnostic, and a fix: %j', async (language, paste, kind) => {
  for (const lineEnd of ['\n', '\r\n']) {
    for (const place of PLACES) {
      const [before, middle, after] = [place[0], paste, place[1]].map((part) =>
        part.replaceAll('\n', lineEnd),
      );
      const text = before + middle + after;
      const analysis = new Analysis(text);
      expect(shownDiagnostics(analysis).map(({ message }) => message)).toEqual([
        `this is ${language} text, which must be converted first`,
      ]);
      const cursor = before.length + middle.length;
      const [{ fix }] = await pasteFixes(analysis, { start: cursor, end: cursor });
      const fixed = applyEdits(text, fix.edits);
      expect(fixed.startsWith(before) && fixed.endsWith(`}${after}`)).toBe(true);
      const document = load(fixed);
      expect(document.check().diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
      expect(document.view({ graph: document.graphs[before ? 2 : 0] }).edges).toMatchObject([
        { from: 'x', kind, to: 'y' },
      ]);
    }
  }
});

test.each(['mag M { a -> two words }', 'graph G { IL-6 -> b }', '/*\ndag { a -> b }\n*/ a ->', 'dag -> b c'])(
  'a slip in our own language is not taken for a paste: %j',
  (text) => {
    const analysis = new Analysis(text);
    expect(shownDiagnostics(analysis)).toEqual(analysis.diagnostics());
  },
);

async function converted(text) {
  const analysis = new Analysis(text);
  const shown = shownDiagnostics(analysis, undefined, await triedPastes(analysis.model));
  expect(shown.map(({ message, hint }) => [message, hint])).toEqual([
    ['this is DAGitty text, which must be converted first', 'Use the quick fix.'],
  ]);
  const [{ fix }] = await pasteFixes(analysis, shown[0].span);
  return applyEdits(text, fix.edits);
}

const WITH_ROLES = [
  ['g', `g <- dagitty('dag { x -> y }')\nexposures(g) <- "x"\noutcomes(g) <- c("y")`],
  [
    'g',
    `library(dagitty)\n\n# mine\ng <-\n  dagitty("dag {\n x -> y\n}")\n\nexposures(g) <- 'x' # it\noutcomes(g) <- "y"\nplot(g)`,
  ],
  ['größe', `größe = dagitty("x -> y")\nexposures(größe) <- "x"; plot(größe)\noutcomes(größe) <- "y"`],
  ['g', `g <- dagify(y ~ x, exposure = "x")\noutcomes(g) <- "y"\ng %>% ggdag() +\n  theme_dag()`],
  ['main', 'bb="0,0,1,1"\nx [exposure,pos="0.1,0.2"]\ny [outcome,pos="0.5,0.2"]\nx -> y'],
  ['main', 'x [exposure,pos=\\"1,2\\"]\ny [outcome,pos=\\"2,2\\"]\nx -> y'],
  ['main', 'x -> y\n\nx [exposure] y [outcome]'],
  ['main', 'x [exposure] y [outcome] x -> y'],
  ['main', 'x E @0.1,-0.2\ny O @1,2\n\nx y'],
  ['main', 'x E\ny O\n\n0 1\n0 0'],
];

test.each(WITH_ROLES)('a paste keeps its name, %s, and its roles: %j', async (name, paste) => {
  for (const lineEnd of ['\n', '\r\n'])
    for (const [before, after] of [
      ['', ''],
      ['// ours\ngraph G { a -> b }\n', '\n\ngraph H { a <- b }\nassert G ~ H\n'],
    ]) {
      const fixed = await converted((before + paste + after).replaceAll('\n', lineEnd));
      const plain = fixed.replaceAll('\r', '');
      expect(plain.startsWith(before) && plain.endsWith(`}${after}`)).toBe(true);
      const document = load(fixed);
      expect(document.check().diagnostics).toEqual([]);
      const { nodes, edges } = document.view({ graph: name });
      expect(nodes.map(({ name, roles }) => `${name} ${roles}`).sort()).toEqual(['x exposure', 'y outcome']);
      expect(edges).toMatchObject([{ from: 'x', kind: '->', to: 'y' }]);
    }
});

test.each([
  'bb="0,0,1,1"\nx [exposure]\nx -> y',
  'x E @1,2\ny O @2,2\n\nx y',
  'g <- dagitty("dag { x -> y }")\nexposures(g) <- "x"',
])('our own lines around a paste stay as they are: %j', async (paste) => {
  const [before, after] = ['latent U\nU -> c\nU -> d\nc -> d\n\n', '\n\ne <- d\nexposure c\n'];
  const fixed = await converted(before + paste + after);
  expect(fixed.startsWith(before) && fixed.endsWith(`}${after}`)).toBe(true);
});

test.each([
  'exposure E\noutcome O\nlatent U\n\nE\nE -> ',
  'a -> b\nlatent u\nu -> {a b}\nb [outcome]',
  'graph G {\n  a -> {b c}\n  b [outcome]\n}',
  '/*\nx E @1,2\ny O @2,2\n\nx y\n*/ a ->',
  'a [label = "x [exposure] @->"]\n\nb ->',
  'x [exposure,pos="1,2"]\ny [outcome]\nx -> y\nx -> blood pressure',
  'x [exposure]\ny [outcome]\nx -> y\ny ->',
  'vitamin E\nvitamin A\n',
])('nor is this taken for DAGitty text without its braces: %j', (text) => {
  const analysis = new Analysis(text);
  expect(shownDiagnostics(analysis)).toEqual(analysis.diagnostics());
});

test('a paste that cannot be converted says why, and promises no fix', async () => {
  const analysis = new Analysis('graph G { a -> b }\n\ndag {\nx --> y\n}\n');
  const [diagnostic, ...others] = shownDiagnostics(analysis, undefined, await triedPastes(analysis.model));
  expect(diagnostic.message).toMatch(/^this DAGitty text cannot be converted: on line 4, unexpected `>`/);
  expect([diagnostic.hint, others]).toEqual([undefined, []]);
  expect(await pasteFixes(analysis, diagnostic.span)).toEqual([]);
});
