import { expect, test } from 'vitest';
import { Analysis } from '../../server/src/analysis/analysis';
import { applyEdits } from '../../server/src/model/edits/apply';
import { pasteFixes, shownDiagnostics } from '../../server/src/ide/pasted';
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
