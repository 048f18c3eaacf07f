import { expect, test } from 'vitest';
import { looksLikeMatrix, readMatrix } from '../../../server/src/formats/matrix/read';
import { refusal, summary } from './table-outcome';

const NAMED = 'graph: a -> b; b -> c';
const UNNAMED = 'graph: X1 -> X2; X2 -> X3';
const NUMBERED = 'graph: 1 -> 2; 2 -> 3';

test.each([
  [',a,b,c\na,0,1,0\nb,0,0,1\nc,0,0,0\n', NAMED],
  ['node;a;b;c\nc;0;0;0\na;0;1;0\nb;0;0;1\n', NAMED],
  ['a,b,c\nFALSE,TRUE,FALSE\nfalse,false,true\n0,0,0\n', NAMED],
  ['a,0,1,0\nb,0,0,1\nc,0,0,0\n', NAMED],
  ['My model\n\n,,a,b,c\n,a,,1,\n,b,,,1\n,c,,,\n\nNote: rows cause columns\n', NAMED],
  [',a,b,c,Total\na,0,1,0,1\nb,0,0,1,1\nc,0,0,0,0\nTotal,0,1,1,2\n', NAMED],
  [',a,b,c\n0,0,1,0\n1,0,0,1\n2,0,0,0\n', NAMED],
  ['  a b c\na 0 1 0\nb 0 0 1\nc 0 0 0\n', NAMED],
  ['  a b\na 0 1\nb 0 0\nc 0 0\n  c\na 0\nb 1\nc 0\n', NAMED],
  ['# a,b,c\n0,1,0\n0,0,1\n0,0,0\n', NAMED],
  ['# a b c\n0 1 0\n0 0 1\n0 0 0\n', NAMED],
  ['0.0e+00 1.0e+00 0\n0 0 1\n0 0 0\n', UNNAMED],
  ['[[0. 1. 0.]\n [0. 0.\n  1.]\n [0. 0. 0.]]\n', UNNAMED],
  ['array([[0, 1, 0], [0, 0, 1], [0, 0, 0]], dtype=int8)\n', UNNAMED],
  ['     [,1] [,2] [,3]\n[1,] 0 1 0\n[2,] 0 0 1\n[3,] 0 0 0\n', UNNAMED],
  ['a,b,c\n,1,0\n0,,1\n0,0,\n', NAMED],
  [',a,Total\na,0,1\nTotal,0.0,0.0\n', 'graph: a -> Total'],
  ['a,b,c,remark\n0,1,0,ok\n0,0,1,ok\n0,0,0,ok\n', NAMED],
  [',a,b,c\na,NA,1,0\nb,0,NA,1\nc,0,0,NA\n', NAMED],
  [',a,b,c\na,,x,\nb,,,X\nc,,,\n', NAMED],
  ['My model\n\n;from;a;b;c\n;c;0;0;-\n;a;-;x;0\n;b;0;-;x\n\nNote: rows cause columns\n', NAMED],
  [',A,B,C,remark\na,,x,,ok\nb,,,x,\nc,,,,\n', NAMED],
  [',z,x,y\nz,,x,x\nx,,,x\ny,,,\n', 'graph: x -> y; z -> x; z -> y'],
  ['HeLa,Vero,TRUE\n0,1,0\n0,0,1\n0,0,0\n', 'graph: HeLa -> Vero; Vero -> TRUE'],
  ['1,2,3\n0,1,0\n0,0,1\n0,0,0\n', NUMBERED],
  [',1,2,3\n2,0,0,1\n1,0,1,0\n3,0,0,0\n', NUMBERED],
  [';a;b\na;0;-0,5\nb;0;0\n', 'graph: a -> b {"weight":"-0.5"}'],
  [',IL.6,NA\nIL-6,0,1\nNA,0,0\n', 'graph: IL-6 -> NA'],
])('reads %j', (text, expected) => {
  expect(summary(readMatrix(text, 'matrix'))).toBe(expected);
  expect(looksLikeMatrix(text)).toBe(true);
});

test.each([
  ['matrix', 1, 1, 'cpdag: a -- b'],
  ['matrix', 2, 3, 'graph: a -> b {"weight":"2"}; b -> a {"weight":"3"}'],
  ['pcalg-cpdag', 0, 1, 'graph: a -> b'],
  ['pcalg-cpdag', 1, 1, 'cpdag: a -- b'],
  ['pcalg-pag', 2, 3, 'mag: a -> b'],
  ['pcalg-pag', 2, 1, 'pag: a o-> b'],
  ['pcalg-pag', 1, 3, 'pag: b o-- a'],
  ['causal-learn', -1, 1, 'graph: a -> b'],
  ['causal-learn', -1, -1, 'cpdag: a -- b'],
  ['causal-learn', 1, 1, 'graph: a <-> b'],
  ['causal-learn', 2, 1, 'pag: a o-> b'],
  ['causal-learn', 4, 5, 'graph: a -> b; a <-> b'],
] as const)('%s with %d above the diagonal and %d below', (convention, above, below, expected) => {
  const { warnings, graphs } = readMatrix(`,a,b\na,0,${above}\nb,${below},0\n`, convention);
  expect(summary({ graphs, warnings })).toBe(expected);
  expect(warnings).toHaveLength(convention === 'matrix' ? 1 : 0);
});

test.each([
  ['matrix', 'a,b,c\n0,1,0\n0,0,1\n', /^3: .*2 rows and 3 columns/],
  ['matrix', '0 1 0\n0 0\n0 0 0\n', /^2: the row has 2 values/],
  ['matrix', 'a,b,c\n0,1,0\n0,0\n0,0,0\n', /^3: the row has 2 values/],
  ['matrix', ',a,b\na,0,NA\nb,0,0\n', /^2: "NA" in row "a", column "b"/],
  ['matrix', ',a,b\na,0,1\nb,0,1\n', /^3: .*diagonal/],
  ['matrix', ',a,b\na,0,1\nz,0,0\n', /^3: the row "z" has no column/],
  ['matrix', 'a,a\n0,1\n0,0\n', /^1: two columns/],
  ['matrix', '[[0 1 ... 0]\n [0 0 ... 0]]\n', /cut short/],
  ['matrix', '', /no rows/],
  ['matrix', 'c,b,a,node\n0,0,0,a\n0,0,0,b\n1,0,0,c\n', /^1: the row names are not in the first column/],
  ['matrix', 'id,name,a,b\n1,a,0,1\n2,b,0,0\n', /names in the first/],
  ['matrix', 'b,a,\n0,1,a\n0,0,b\n', /names in the first/],
  ['matrix', ',a,b,c\na,0,1,x\nb,0,0,1\nc,0,0,0\n', /^2: "x" in row "a", column "c"/],
  ['matrix', ',a,b,c\na,,x,\nb,,,x\n', /not square/],
  ['matrix', ',a,b\na,x,x\nb,,x\n', /^2: .*diagonal/],
  ['matrix', ',x,2,3\n1,0,1,0\n2,0,0,1\n3,0,0,0\n', /^2: the row "1" has no column/],
  ['pcalg-cpdag', '0 2\n3 0\n', /^1: "2" .*pcalg-cpdag/],
  ['pcalg-pag', '0 2\n0 0\n', /^1: .*each end/],
  ['causal-learn', '0 0\n1 0\n', /^2: .*each end/],
] as const)('%s refuses %j', (convention, text, message) => {
  expect(refusal(() => readMatrix(text, convention))).toMatch(message);
});

test.each(['', 'from,to\n1,2\n2,3\n', '1,2\n2,3\n', 'a,b,1\nb,c,0\n', 'a -> b\n', 'a,b\na,x\nb,x\n'])(
  '%j is no matrix',
  (text) => {
    expect(looksLikeMatrix(text)).toBe(false);
  },
);
