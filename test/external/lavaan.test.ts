import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { readLavaan } from '../../server/src/formats/lavaan/read';
import { writeLavaan } from '../../server/src/formats/lavaan/write';
import { awkwardView } from '../support/drawn-graphs';
import { rscript } from '../support/interpreters';
import { forAll } from '../support/property';

/** The paths that `sem()` does not fix to zero. With no data, it only sets the model up. */
const paths = (representation: string): string => `
for (model in jsonlite::fromJSON(file("stdin"))) {
  p <- lavaan::parTable(suppressWarnings(lavaan::sem(model, do.fit = FALSE, representation = "${representation}")))
  p <- p[p$op %in% c("~", "~~", "=~") & p$lhs != p$rhs & (p$free > 0 | p$exo > 0 | !p$ustart %in% 0), ]
  cat(paste(p$lhs, p$op, p$rhs), sep = ";"); cat("\\n")
}`;

const key = (from: string, kind: string, to: string): string =>
  (kind === '->' ? [from, to] : [from, to].sort()).join(kind);

function expectAsLavaanFits(models: string[], representation: string): void {
  const options = {
    input: JSON.stringify(models),
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
  } as const;
  const lines = execFileSync(rscript(), ['-e', paths(representation)], options).split('\n');
  models.forEach((model, place) => {
    const fitted = lines[place]
      .split(';')
      .filter(Boolean)
      .map((path) => path.split(' '));
    const theirs = fitted.map(([left, operator, right]) =>
      operator === '~' ? key(right, '->', left) : key(left, operator === '~~' ? '<->' : '->', right),
    );
    const ours = readLavaan(model).graphs[0].edges.map(({ from, kind, to }) => key(from, kind, to));
    expect(ours.sort(), model).toEqual(theirs.sort());
  });
}

it('we read the model that sem() fits', () => {
  const models: string[] = [];
  const draw = (random) => {
    const names = random.sample(['a', 'b', 'c', 'd', 'e', 'x', 'y', 'f', 'g'], 9);
    const lines = ['f =~ i + j', `g =~ k + ${random.pick(['l', 'f', 'a'])}`];
    names.forEach((left, place) => {
      for (const right of names.slice(0, place))
        if (random.chance(0.2) && !/[fg]/.test(right + left) === random.chance(0.8) && right !== 'g')
          lines.push(
            `${left} ${random.pick(['~', '~', '~', '~~'])} ${random.pick(['', '', '0*', 'NA*', 'start(0)*'])}${right}`,
          );
      if (random.chance(0.05)) lines.push(random.pick([`${left} ~ 1`, `${left} ~~ ${left}`]));
    });
    return lines.join('\n');
  };
  forAll(60, draw, (model) => void models.push(model));
  // The default representation cannot hold every chain of covariances.
  expectAsLavaanFits(models, 'RAM');
}, 120_000);

it('sem() fits the graph that we write, and nothing more', () => {
  const models: string[] = [];
  forAll(60, awkwardView, (view) => {
    const all = view.edges.filter(({ kind }) => kind === '->' || kind === '<->');
    const edges = [...new Map(all.map((edge) => [key(edge.from, edge.kind, edge.to), edge])).values()];
    const nodes = view.nodes.map(({ name, roles }, place) => ({
      name,
      roles: place > 0 && roles.includes('latent') ? ['latent'] : [],
    }));
    const model = writeLavaan({ ...view, nodes, edges }, () => {});
    expect(readLavaan(model).graphs[0].edges).toHaveLength(edges.length);
    models.push(model);
  });
  expectAsLavaanFits(models, 'LISREL');
}, 120_000);
