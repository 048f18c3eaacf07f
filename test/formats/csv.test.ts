import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { writeCsv } from '../../server/src/formats/edge-list/write';
import { readEdgeList } from '../../server/src/formats/edge-list/read';
import type { ViewData } from '../../server/src/formats/view-data';
import type { EdgeData } from '../../server/src/protocol/protocol';

const view = (kind: ViewData['kind'], names: string[], edges: EdgeData[]): ViewData => ({
  name: 'main',
  kind,
  nodes: names.map((name) => ({ name, roles: [] })),
  edges,
  experiments: [],
});

function expectRoundTrip(graph: ViewData): string {
  const text = writeCsv(graph, (message) => expect.fail(message));
  expect(readEdgeList(text)).toEqual({ graphs: [graph], warnings: [] });
  return text;
}

test.each([
  ['graph', ['->', '<->', '--']],
  ['mag', ['--']],
  ['cpdag', ['--']],
  ['cpdag', ['->']],
  ['pag', ['<->', '--']],
  ['pag', ['o->', 'o-o', 'o--', '--']],
] as const)('a %s with %j comes back', (block, kinds) => {
  expectRoundTrip(
    view(
      block,
      ['a', 'b', 'alone'],
      kinds.map((kind) => ({ from: 'a', kind, to: 'b' })),
    ),
  );
});

test('any short text comes back as a name, a key and a value, and is never a formula', () => {
  const signs = ['', ...'=-@\'" ,;\t#1a\u00a0'];
  const texts = signs.flatMap((a) => signs.flatMap((b) => signs.map((c) => a + b + c)));
  const words = ['from', 'kind', 'Total', 'Note: x', '__proto__', 'sep=;', 'a---', '0,5', 'Weight', 'a\nb'];
  for (const text of new Set([...texts.filter(Boolean), ...words])) {
    const edge: EdgeData = { from: text, kind: '->', to: 'to', attributes: { [text]: text } };
    const csv = expectRoundTrip(view('graph', [text, 'to', `${text}z`], [edge]));
    const cells = Papa.parse<string[]>(csv, { delimiter: ',' }).data.flat();
    expect(cells.filter((cell) => /^[-=+@\t]/.test(cell) && !Number(cell))).toEqual([]);
  }
});

test('says what it drops', () => {
  const warnings: string[] = [];
  const nodes = [{ name: 'u', roles: ['latent' as const], attributes: { pos: '1,2' } }];
  const graph = { ...view('graph', [], []), nodes, experiments: [{ target: ['u'], perfect: false }] };
  expect(writeCsv(graph, (message) => warnings.push(message))).toBe('from,to,kind\nu,,node\n');
  expect(warnings.join('\n')).toMatch(/latent\n.*node attributes.*\n.*experiments/);
});
