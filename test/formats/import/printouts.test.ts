import { expect, test } from 'vitest';
import { readMatrix } from '../../../server/src/formats/matrix/read';
import { MATRIX_CONVENTIONS } from '../../../server/src/formats/import/sources';
import { importGraph } from '../../../server/src/index';
import { summary } from './table-outcome';

const ROWS = '  a b c\na . 1 .\nb . . .\nc . 1 .\n';
const COLUMNS = '  a b c\na . . .\nb 1 . 1\nc . . .\n';
const MARKS = '  a b c\na . 2 .\nb 1 . 1\nc . 2 .\n';
const COLLIDER = 'graph: a -> b; c -> b';
const CALL = "Object of class 'pcAlgo', from Call:\npc(suffStat = s, alpha = 0.01, p = 3)\n";
const SUMMARY = `${CALL}\nMax. order of algorithm:  1 \nNumber of edgetests from m = 0 up to m = 1 :  6 4\n\nAdjacency Matrix G:\n${ROWS}`;

test.each([
  [SUMMARY, COLLIDER],
  [`> summary(fit)\n${SUMMARY}> plot(fit)\n`, COLLIDER],
  [`summary(fit)\n${SUMMARY.replace(/^(?=.)/gm, '## ')}`, COLLIDER],
  [
    `${CALL}\nAdjacency Matrix G:\n${ROWS}Number of undirected edges:  0 \nTotal number of edges: 2\n`,
    COLLIDER,
  ],
  [`Adjacency Matrix 'amat' (3 x 3) of type ‘cpdag’:\n${COLUMNS}`, COLLIDER],
  [`> as(fit, "matrix")\n${COLUMNS}attr(,"type")\n[1] "amat.cpdag"\n`, COLLIDER],
  [`Adjacency Matrix 'amat' (3 x 3) of type 'pag':\n${MARKS}`, 'pag: a o-> b; c o-> b'],
  [`Adjacency Matrix 'amat' (3 x 3) of type 'pag':\n${ROWS.replaceAll('1', 'TRUE')}`, COLLIDER],
  [
    `Adjacency Matrix G:\nG[i,j] = 1/2/3 if edge mark of edge i-j at j is circle/head/tail.\n${MARKS}`,
    'pag: a o-> b; c o-> b',
  ],
  [
    'Adjacency Matrix G:\nG[i,j] = 1/2 if edge mark of edge i-j at j is head/tail.\n  a b c\na 0 1 0\nb 2 0 2\nc 0 2 0\n',
    'cpdag: a -> b; b -- c',
  ],
  [
    '$Bpruned\n     [,1] [,2]\n[1,] 0.0 0\n[2,] 0.8 0\n\n$stde\n[1] 1 1\n',
    'graph: x0 -> x1 {"weight":"0.8"}',
  ],
])('the heading decides how %j is read', async (text, expected) => {
  const { from, text: imported, warnings } = await importGraph(text);
  expect(warnings).toEqual([]);
  expect(imported).toBe((await importGraph(text, { from })).text);
  for (const given of Object.keys(MATRIX_CONVENTIONS)) {
    const reading = readMatrix(text, given);
    expect(summary(reading)).toBe(expected);
    expect(reading.warnings).toHaveLength(given === from ? 0 : 1);
  }
});

test.each([
  'from\\to,a,b\na,0,1\nb,0,0\n',
  'Effect \\ Cause,a,b\na,0,0\nb,1,0\n',
  '    to\nfrom a b\n   a 0 1\n   b 0 0\n',
  '    from\nto  a b\n  a 0 0\n  b 1 0\n',
  'source  a  b\ntarget\na       0  0\nb       1  0\n',
])('the titles decide which way %j points', (text) => {
  for (const given of ['matrix', 'lingam', 'pcalg-cpdag'])
    expect(summary(readMatrix(text, given))).toBe('graph: a -> b');
});

test('two printouts are refused, and a fault keeps its line', async () => {
  await expect(importGraph(SUMMARY + SUMMARY)).rejects.toThrow(/second matrix/);
  await expect(importGraph(SUMMARY.replace('b . . .', 'b . 1 .'))).rejects.toThrow(/line 10: .*diagonal/);
});

test("in LiNGAM's matrix the column causes the row, and no edge is unoriented", () => {
  expect(summary(readMatrix('[[0. 0. 0.]\n [3. 0. -2.]\n [0. 0. 0.]]\n', 'lingam'))).toBe(
    'graph: x0 -> x1 {"weight":"3"}; x2 -> x1 {"weight":"-2"}',
  );
  expect(summary(readMatrix('0 1\n1 0\n', 'lingam'))).toBe('graph: x0 -> x1; x1 -> x0');
});
