import { fileKey } from '../../server/src/protocol/files';
import { MAX_TABLE_BYTES } from '../../server/src/syntax/limits/limits';

/** The tables that the files below name. */
export const TABLES = new Map(
  Object.entries({
    'f.csv': 'a,b,weight\n1.5,2,60\n2.5,1,72\n0.5,3,81\n',
    'arms.csv': 'a,b,condition\n1.5,2,none\n2.5,1,a\n0.5,3,none\n',
  }).map(([path, text]) => [fileKey({ path, maxBytes: MAX_TABLE_BYTES }), { kind: 'text' as const, text }]),
);

/** For each code that has a fix, files that raise it. */
export const FAULTY = {
  syntax: [
    'IL-6 -> CRP',
    'age group -> y',
    'a -> {b c}',
    'a -> b, c',
    'grph G {\n  a -> b\n}',
    'graph G {\n  a -> b',
    'graph G {\n  a o-> b\n}',
    'graph G {\n  a -> b\n  check G is dag\n}',
    'a -> b\nsetting {\n  intervene <a>\n}',
    'a -> b\ncheck a _||_ b under perfect <a>',
  ],
  'unknown-node': [
    'smoking -> cancer\ncheck smokng _||_ cancer',
    'a -> b\ncheck <a> _||_ b',
    'graph G {\n  a -> b\n  intervene <a>\n}\ngraph H extends G {\n  remove a\n}',
  ],
  'unknown-graph': [
    'graph Direct { a -> b }\ncheck Direkt is dag',
    'graph G { a; b }\ngraph H { a; b }\ncheck not a _||_ b',
  ],
  'unknown-setting': ['a -> b\ncheck invariant b under a'],
  'unknown-class': ['a -> b\ncheck main is ancestrl'],
  'duplicate-name': [
    'graph G { a }\ngraph G { b }',
    'a -> b\nintervene <a> as b',
    'a -> b\ncpdag { c -- d }',
  ],
  'reserved-name': ['a -> b\nsetting soft { intervene <a> }'],
  'cyclic-extends': ['graph G extends H { a }\ngraph H extends G { b }'],
  'inherited-circle': ['pag P { a o-o b }\ngraph G extends P { c }'],
  'nothing-to-remove': [
    'graph G { a -> b }\ngraph H extends G {\n  remove b -> a\n}',
    'a -> b\nremove latent a',
  ],
  'self-loop': ['a -> a', 'graph G {\n  latent u -> {a, b} -> {b, c} -> d [label = "x"]\n}'],
  'conflicting-roles': ['a -> s\nlatent s\nselection s'],
  'selection-target': ['a -> s\nselection s\nintervene <a,s>', 'a -> s\nselection s\nintervene <s>'],
  'selection-in-claim': ['a -> s <- b\nselection s\ncheck a, s _||_ b'],
  'overlapping-sets': ['a -> b -> c\ncheck a _||_ c | a', 'a -> b -> c\ncheck a _||_ c | {b, a}'],
  'class-of-graphs': [
    'cpdag C {\n  a -- b\n  intervene <a>\n}',
    'cpdag C { a -- b }\ncheck C: a _||_ b under <a>',
  ],
  'not-comparable': [
    'graph G { a -> b -> c }\ngraph H { a -> b -> d }\ncheck G ~ H',
    'graph G { a -> b }\ngraph H { a -> b; latent b }\ncheck G ~ H',
  ],
  'assertion-failed': ['a -> b\nassert a _||_ b', 'a; b\nassert not a _||_ b'],
  'double-intervention': ['a -- b -> c\nintervene <a>, <a,c>'],
  'arrowhead-at-undirected': [
    'a -> b -- c',
    'graph G { b -- c }\ngraph H extends G { a -> b }',
    'graph G { a -> {b, d} -- {c, e} }',
  ],
  'directed-cycle': ['a -> b -> c -> a', 'graph G { a -> b -> c }\ngraph H extends G { c -> a }'],
  'selection-without-causes': ['x -> y\nselection S\nS -> y'],
  'likely-typo': ['age -> x\nAge -> y'],
  'role-only-name': [
    'smoking -> y\nexposure smokng',
    'graph G {\n  a -> b\n  adjusted a, hospp\n  hospp [latent]\n}',
  ],
  'outside-block': [
    'graph G {\n  x -> y\n}\nexposure x\noutcome y',
    'graph G { u -> x }\nlatent u\n',
    'u [latent]\ngraph G {\n  u -> x }',
  ],
  'bad-data': [
    'a -> b\ndata "f.csv" [alpha = 5]',
    'a -> b\ndata "f.csv" [tset = linear]',
    'a -> b\ndata "f.csv" [control = x]',
    'a -> b\ndata "f.csv"\ncheck data: a _||_ wieght',
    'a -> b\ndata "arms.csv" by conditon',
    'a -> b\ncheck fits data',
  ],
  'no-column': ['a -> b -> wieght\ndata "f.csv"'],
  'unknown-regime': ['a -> b\ndata "arms.csv" by condition'],
  'unknown-role': ['a [latnt]', 'a [latent = yes]', 'a -> b [latent]'],
  'invalid-position': ['a [pos = "x", label = "A"]'],
  'invalid-colour': ['a [color = gren, label = "A"]'],
  'unused-layout': ['smoking -> y\nlayout {\n  smokng at 1, 2\n}'],
  'position-only-node': ['graph G { a -> b }\ngraph H {\n  a -> b\n  c [pos = "1,2"]\n}'],
  'invalid-cost': ['a [cost = high, label = "A"]'],
  'illegal-mag': ['mag M { a -> b -> c; a <-> c }'],
  'not-maximal': ['a <-> b <-> c <-> d\nb -> d\nc -> a'],
  'not-completed': ['cpdag C { a -> b -- c }', 'pag P { a -> b o-o c }'],
};
