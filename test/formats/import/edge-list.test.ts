import { expect, test } from 'vitest';
import { looksLikeEdgeList, readEdgeList } from '../../../server/src/formats/edge-list/read';
import { refusal, summary } from './table-outcome';

test.each([
  'from,to\na,b\nb,c\n',
  'TO;FROM\nb;a\nc;b\n',
  'sep=;\nCause;Effect\na;b\nb;c\n',
  'Source node\tTarget node\na\tb\nb\tc\n',
  '| parent | child |\n|---|---|\n| a | b |\n| b | c |\n',
  'Edges from cause to effect\nstart   end\na  b\nb  c\n',
  'My model,,\n,,\n,from,to\n, a ,\u00a0b\n,,\n,b, "c"\n',
  '# made by hand, today\n"","from","to"\n"1","a","b"\n"2","b","c"\n',
  'ID,Node 1,Node 2\n1,a,b\n2,b,c\n',
  '     from to\n[1,] "a"  "b"\n[2,] "b"  "c"\n',
  '  from to\n1    a  b\n2    b  c\n',
  '# source target\na b\nb c\n',

  'Outcome,Exposure\nb,a\nc,b\n',
  'Effect (Y),Cause (X)\nb,a\nc,b\n',
  'targetGene\tregulatoryGene\nb\ta\nc\tb\n',
  '# A tibble: 2 × 2\n  from  to   \n  <chr> <chr>\n1 a     b    \n2 b     c    \n',
  '> arcs(g)\n     from to\n[1,] "a"  "b"\n[2,] "b"  "c"\n> \n',
  'arcs(g)\n#>      from to\n#> [1,] "a"  "b"\n#> [2,] "b"  "c"\n',
  '0,1\na,b\nb,c\n',
  '   0  1\n0  a  b\n1  b  c\n',
  '     [,1] [,2]\n[1,] "a"  "b"\n[2,] "b"  "c"\n',
  'v,w,e\na,b,->\nc,b,<-\n',
])('reads %j with no warning', (text) => {
  const reading = readEdgeList(text);
  expect([summary(reading), reading.warnings]).toEqual(['graph: a -> b; b -> c', []]);
  expect(looksLikeEdgeList(text)).toBe(true);
});

test.each([
  ['from,to\nNaN,1\n01,1e5\nTRUE,\n__proto__\n', 'graph: 01 -> 1e5; NaN -> 1; TRUE; __proto__'],
  ['name,direction,to\nNA,<->,b\nc,NA,NA\n', 'graph: NA <-> b; c'],
  ['from,to,sign\na,b,+\nb,c,--\n', 'graph: a -> b {"sign":"+"}; b -> c {"sign":"--"}'],
  ['from;to;directed\na;b;VRAI\nb;c;FAUX\n', 'cpdag: a -> b; b -- c'],
  ['from,to,bidirectional\na,b,TRUE\nb,c,FALSE\n', 'graph: a <-> b; b -> c'],
  ['source,target,is_directed\na,b,1\nb,c,0\n', 'cpdag: a -> b; b -- c'],
  ['node,parents\na,\nb,a\nc,"a, b"\nd,"[\'a\']"\ne,[]\n', 'graph: a -> b; a -> c; a -> d; b -> c; e'],
  ["name,parents\na,None\nb,\"('a',)\"\nc,\"{'a', 'b'}\"\nd,set()\n", 'graph: a -> b; a -> c; b -> c; d'],
  ['node,parents\na,character(0)\nb,-\nc,"c(""a"", ""b"")"\nd,NA\n', 'graph: a -> c; b -> c; d'],
  ['node,parents\na,\nb,\nc,a + b\nd,a b\ne,x y\n', 'graph: a -> c; a -> d; b -> c; b -> d; x y -> e'],
  ['node,parents\n"BMI, adult",\nNone,"BMI, adult"\nc,None\n', 'graph: BMI, adult -> None; None -> c'],
  ['node,parents\n1,\n2,1\n3,"1,2"\n', 'graph: 1 -> 2; 1 -> 3; 2 -> 3'],
  ['parents,children\n"a,b",c\n', 'graph: a -> c; b -> c'],
  ['de,vers\na,b\n', 'graph: a -> b'],
  ['from,to\nto,from\nexposure,outcome\n', 'graph: exposure -> outcome; to -> from'],
  ['from,to,undirected\na,b,x\nb,c,\n', 'cpdag: a -- b; b -> c'],
  ['from,to\nage at entry,"a, b"\nTotal cholesterol\n', 'graph: age at entry -> a, b; Total cholesterol'],
  ['from;to;Weight;note\na;b;0,5;x\n', 'graph: a -> b {"weight":"0.5","note":"x"}'],
  ['source,from,to\nSmith,a,b\n', 'graph: a -> b {"source":"Smith"}'],
  ['from,type,to\na,Bidirected,b\na,-->,b\n', 'graph: a -> b; a <-> b'],
  ['from,to,kind\na,b,undirected\n', 'cpdag: a -- b'],
  ['from,to,directed\na,b,FALSE\nb,c,TRUE\n', 'cpdag: a -- b; b -> c'],
  ['node1,edge,node2\na,<-o,b\nb,--o,c\n', 'pag: b o-> a; c o-- b'],
  ['from,kind,to\na,->,b\nb,->,a\n', 'graph: a -> b; b -> a'],
])('reads %j', (text, expected) => {
  const reading = readEdgeList(text);
  expect([summary(reading), reading.warnings]).toEqual([expected, []]);
});

test.each([
  ['a,b\nb,c\n', 'graph: a -> b; b -> c', /no header/],
  ['from,to\nNA,1\n', 'graph: NA -> 1', /missing value/],
  ['exposure,outcome\nage,exposure\n', 'graph: age -> exposure; exposure -> outcome', /no header/],
  ['exposure,->,outcome\na,->,b\n', 'graph: a -> b; exposure -> outcome', /no header/],
  [
    'exposure,outcome,2\na,b,3\n',
    'graph: a -> b {"weight":"3"}; exposure -> outcome {"weight":"2"}',
    /no header/,
  ],
  ['treatment,outcome\na,b\n', 'graph: a -> b', /read as the header/],
  ['parent,child\nchild,b\n', 'graph: child -> b', /read as the header/],
  ['cause,->,effect\na,->,b\n', 'graph: a -> b', /read as the header/],
  ['exposure,mediator,outcome\na,m,b\n', 'graph: a -> b {"mediator":"m"}', /"mediator" .*no edges/],
  ['a,b\ntreatment,outcome\nb,c\n', 'graph: a -> b; b -> c; treatment -> outcome', /no header/],
  ['0,1\n1,2\n', 'graph: 0 -> 1; 1 -> 2', /no header/],
  ['V1,V2\nV3,V4\n', 'graph: V1 -> V2; V3 -> V4', /no header/],
  ['x,cause\ncause,effect\n', 'graph: cause -> effect; x -> cause', /no header/],
  ['1 2 0.5\n2 3 2\n', 'graph: 1 -> 2 {"weight":"0.5"}; 2 -> 3 {"weight":"2"}', /no header/],
  ['from,to\na,b\nTotal,1\n\nSource: a survey, 2020\n', 'graph: a -> b', /note below/],
  ['from,to\na,b\nb,a\nb,c\n', 'cpdag: a -- b; b -> c', /bnlearn/],
  ['cause,effect\na,b\nb,a\n', 'graph: a -> b; b -> a', /feedback/],
  ['from,to,type\na,b,genetic\n', 'graph: a -> b {"type":"genetic"}', /attribute/],
  ['from,kind,to\na,--,b\nb,<->,c\n', 'pag: a o-o b; b <-> c', /o-o/],
])('reads %j with a warning', (text, expected, warning) => {
  const reading = readEdgeList(text);
  expect(summary(reading)).toBe(expected);
  expect(reading.warnings[0].message).toMatch(warning);
});

test.each([
  ['from,kind,to\n"a\nb",->,c\n\nc,~>,d\n', /^5: "~>" is not a kind/],
  ['from,to\na,b,c\n', /^2: the row has 3 cells/],
  ['from to\nage group y\n', /^2: .*a space/],
  ['from,to\na,b\n"c,d\n', /^3: a quoted cell/],
  ['left,right,size\na,b,1\n', /^1: cannot tell which columns/],
  ['from,to,strength,direction\na,b,1,0.6\nb,a,1,0.4\n', /^2: .*averaged.network/],
  [',V1,V2\nV1,0,1\nV2,0,0\n', /adjacency matrix/],
  ['from,how,to\na,<->,b\nb,~,c\n', /^3: "~" is not a kind/],
  ['exposure,outcome,age\n1,0,50\n0,1,61\n1,1,47\n1,1,40\n', /cannot tell which columns/],
  ['  from  to\n  <chr> <chr>\n1 a     b\n# ℹ 10 more rows\n', /^4: .*leaves rows out/],
  ['   from  to\n0     a   b\n..  ... ...\n99    c   d\n', /^3: .*leaves rows out/],
  [' from to\n1 a b\n [ reached getOption("max.print") -- omitted 9 rows ]\n', /^3: .*leaves rows out/],
  ['\n', /no rows/],
  ['from,to\na,b\nFrom,To\nb,c\n', /^3: the header is repeated/],
  ['1,a,b\n2,b,c\n', /^1: cannot tell which columns/],
  ['from,to,type\na,b,↔\n', /^2: "↔" is not a kind/],
  ['from,to,how\na,b,unoriented\n', /^2: "unoriented" is not a kind/],
  ['X1,X2,X3\n1.5,2,7\n3,4,8\n', /cannot tell which columns/],
])('refuses %j', (text, message) => {
  expect(refusal(() => readEdgeList(text))).toMatch(message);
});

test.each(['', 'a -> b\nb -> c\n', 'dag {\na b\n}\n', 'Some words in a row.\nAnd a few more of them.\n'])(
  '%j is no edge list',
  (text) => {
    expect(looksLikeEdgeList(text)).toBe(false);
  },
);

test("reads the dictionaries of NetworkX's edge lists", () => {
  const { graphs } = readEdgeList("a b {}\nb c {'weight': 0.5, 'note': 'x, y'}\nc a {'note': [1, 2]}\n");
  expect(graphs[0].edges).toEqual([
    { from: 'a', kind: '->', to: 'b' },
    { from: 'b', kind: '->', to: 'c', attributes: { weight: '0.5', note: 'x, y' } },
    { from: 'c', kind: '->', to: 'a', attributes: { note: '[1, 2]' } },
  ]);
});
