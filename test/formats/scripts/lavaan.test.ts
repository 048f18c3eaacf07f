import { expect, test } from 'vitest';
import { readLavaan } from '../../../server/src/formats/lavaan/read';
import { writeLavaan } from '../../../server/src/formats/lavaan/write';
import { load } from '../../../server/src/index';
import { awkwardView, refusal } from '../../support/drawn-graphs';
import { forAll } from '../../support/property';
import { detected } from './read';

test.each([
  ['y ~ a*x; z ~ start(0)*y + 0*x # c\n! d\nq := a*2', 'x->y y->z'],
  ['y ~ NA*x\nx ~ 0?w\ny ~ 1\ny ~~ y\ny | t1 + t2\ny ~*~ y', 'x->y w->x'],
  ['f =~ a +\n\n  b\n  + 1e+3*c\na ~~ b', 'f->a f->b f->c a<->b'],
  ['y + z ~ x\ny ~~ 0*z', 'x->y x->z'],
  ['y ~ c(0, 0)*x + c(p, q)*m\nm ~ equal("y~m")*x', 'm->y x->m'],
  ['y ~ p*x + m + 0.0*w + w\nm ~ x\nw ~ x\np == 0', 'm->y x->m x->w'],
  ['efa("e")*f =~ a + b', 'f->a f->b'],
  ['q := 2*a\ny ~ a*x', 'x->y'],
  ["a <- 'y ~ x'\nb <- 'x ~ y'\nlapply(c(a, b), lavaan::sem)", 'x->y | y->x'],
  ['y ˜ x', 'x->y'],
  ["m <- 'y ~ x\\nz ~ y' # it's\nsem(m)\nlm('q ~ r')\nsubset(p, op == '~')", 'x->y y->z'],
  ['a <- \'y ~ x\'\nb <- r"(x ~ y)"\nlavaan::sem(a)', 'x->y | y->x'],
  ["fit <- sem(paste('y ~ x', 'z ~ y', sep = '\\n'), group.partial = c('y ~ x'))", 'x->y y->z'],
  ["It's a model.\n```{r}\nm <- '\n # c\n f =~ a\n'\n```\n", 'f->a'],
])('reads %j with no warning', (text, edges) => {
  expect(detected(text)).toMatchObject({ from: 'lavaan', edges, said: '' });
});

test.each([
  ['y ~ x + z\nw ~ x', 'x->y z->y x->w x<->z y<->w', /added `x <-> z`, `y <-> w`/],
  ['f =~ a\ng =~ b\ny ~ f + x', 'f->a g->b f->y x->y f<->g', /added `f <-> g`/],
  ['y ~ x:z', 'x->y z->y x<->z', /product/],
  ['c <~ a + b', 'a->c b->c a<->b', /caused by its parts/],
  ['y ~ c(0, NA)*x', 'x->y', /some groups/],
  ['y ~ a*x\na > 0', 'x->y', /constraints/],
  ['x ~ y\ny ~ x', 'y->x x->y', /lmg/],
  ["cfa('f =~ a\ng =~ b', orthogonal = TRUE)", 'f->a g->b f<->g', /`orthogonal`/],
])('reads %j with a warning', (text, edges, said) => {
  expect(detected(text)).toMatchObject({ from: 'lavaan', edges, said: expect.stringMatching(said) });
});

test('keeps factors latent, labels and fixed values', () => {
  const [{ nodes, edges }] = detected('f =~ -0.5*a + l*b').graphs;
  expect(nodes.map(({ roles }) => roles)).toEqual([['latent'], [], []]);
  expect(edges.map(({ attributes }) => attributes)).toEqual([{ weight: '-0.5' }, { label: 'l' }]);
});

test.each([
  ['level: 1\n y ~ x\nlevel: 2\n y ~ w', /^1: .*each level alone/],
  ["m <- '\ngroup: a\n y ~ x'", /^2: .*each group alone/],
  ['y ~ x z', /join variables/],
  ['y ~ x +', /missing/],
  ['y ~ x +\nz ~ y', /expected a variable/],
  ['y ~ x\nfit <- sem(m)', /^2: expected a formula/],
  ['y ~ rep(0, 2)*x', /whether `rep\(0, 2\)` is zero/],
  ["m <- paste('y ~ x +', covariates)", /put together by code/],
  ["a <- 'y ~ x'\nb <- 'z ~ y'\nsem(paste(a, b))", /^3: .*put together by code/],
  ["a <- 'y ~ x'\nb <- 'z ~ y'\nm <- c(a, b)", /^3: .*put together by code/],
  ["m <- 'y ~ x' |> paste(more)", /put together by code/],
  ["m <- 'y ~ x", /never closed/],
  [`y ~ ${Array.from({ length: 2000 }, (_, i) => `x${i}`).join('+')}`, /past the limit/],
])('refuses %#', (text, message) => expect(refusal(readLavaan, text)).toMatch(message));

test('writes what keeps sem() from adding edges', async () => {
  expect(
    await load('x -> {y, w}; z -> y; U -> {a, b}; latent U; a <-> b; lone').export({ to: 'lavaan' }),
  ).toMatch(
    /^U =~ a \+ b\ny ~ x \+ z\nw ~ x\na ~~ b\n#.*\nlone ~~ lone\n#.*\nx ~~ x\nz ~~ z\n#.*\ny ~~ 0\*w\n$/,
  );
  await expect(load('a -- b').export({ to: 'lavaan' })).rejects.toThrow(/no `--` edge/);
});

test('what is written reads back as the same graph, whatever the names', () => {
  forAll(200, awkwardView, (view) => {
    const edges = view.edges.filter(({ kind }) => kind === '->' || kind === '<->');
    const nodes = view.nodes.map((node) => ({
      ...node,
      roles: node.roles.filter((role) => role === 'latent'),
    }));
    const renamed = new Map<string, string>();
    const text = writeLavaan({ ...view, kind: 'graph', nodes, edges }, (warning) => {
      const names = /name (".*"), which is written as (".*")\.$/s.exec(warning);
      if (names) renamed.set(JSON.parse(names[1]), JSON.parse(names[2]));
    });
    const nameOf = (name) => renamed.get(name) ?? name;
    const keys = (graph) => [
      new Set(graph.nodes.map(({ name, roles }) => `${nameOf(name)} ${roles}`)),
      new Set(
        graph.edges.map(({ from, kind, to }) => {
          const ends = [nameOf(from), nameOf(to)];
          return (kind === '->' ? ends : ends.sort()).join(kind);
        }),
      ),
    ];
    expect(keys(readLavaan(text).graphs[0])).toEqual(keys({ nodes, edges }));
  });
});
