import { describe, expect, it } from 'vitest';
import { analyse, answers, errors, reported } from './support';

const codes = (text) =>
  analyse(text)
    .diagnostics()
    .map(({ code, severity }) => `${severity} ${code}`);

describe('a cpdag or pag', () => {
  const FILE = `cpdag C { a -- b -- c; c -> d <- e }
pag P { a o-o b o-o c; c o-> d <-o e }
graph Mine { a -> b -> c -> d <- e }
graph Vee { a -> b <- c -> d <- e }
intervene <a>
`;

  it('answers claims through a member, and never reads -- as selection', () => {
    const claims = [
      'C ~ Mine',
      'P ~ C',
      'not P ~ Vee',
      'C: a _||_ c | b',
      'not P: c _||_ e | d',
      'C imap Mine',
      'C is dag',
    ];
    expect(errors(FILE + claims.map((claim) => `assert ${claim}\n`).join(''))).toEqual([]);
  });

  it('is compared unasked, by observation alone', () => {
    const classes = analyse(FILE)
      .comparisons()
      .items.map(({ job }) => job.finish().classes.map((members) => members.map(({ name }) => name)));
    expect(classes).toEqual([
      [['C', 'P', 'Mine'], ['Vee']],
      [['Mine'], ['Vee']],
    ]);
  });

  it('is a minimal I-map only where every member is', () => {
    const text =
      'cpdag Full { a -- b -- c -- a }\ncpdag Chain { a -- c -- b }\ngraph V { a -> c <- b }\ngraph L { a -> c -> b }\n';
    const asked = ['Full minimal imap V', 'Chain minimal imap L', 'Chain minimal imap V'];
    expect(
      answers(text + asked.map((claim) => `check ${claim}\n`).join('')).map(({ verdict }) => verdict),
    ).toEqual(['undecided', 'true', 'false']);
  });

  it('with no member says where it fails, and its claims have no answer', () => {
    const text = 'cpdag C { x -- a -- b -- c -- d -- a }\ncheck a _||_ c | b, d';
    expect(codes(text)).toEqual(['warning illegal-cpdag', 'error unanswerable']);
    expect(reported(text, 'illegal-cpdag')[0].message).toContain('among a, b, c, d cannot be oriented');
    expect(answers(text)[0].verdict).toBe('error');
    expect(codes('pag P { a -> b -> c -> a }')).toEqual(['warning illegal-pag']);
  });

  it('says where it differs from the marks that its class shares', () => {
    expect(codes('cpdag C { a -- b }\npag P { a o-o b }')).toEqual([]);
    expect(reported('cpdag C { a -> b <- c; b -- d }', 'not-completed').map(({ at }) => at)).toEqual([
      'b -- d',
    ]);
    expect(codes('pag P { a o-> b }')).toEqual([]);
    expect(codes('pag P { a o-> b o-o c }')).toEqual(['information not-completed']);
  });
});

it('a mag block that is no MAG gets a warning, and is still answered', () => {
  expect(codes('mag M { a -> b <-> c }')).toEqual([]);
  expect(codes('mag M { a -> b -> c; a <-> c }\nassert not a _||_ c | b')).toEqual(['warning illegal-mag']);
  expect(codes('mag M { a -> b -- c }')).toEqual(['warning illegal-mag']);
});

it('an I-map claim names the statement or the edge that breaks it', () => {
  const text = 'graph Full { X -> Z -> Y; X -> Y }\ngraph Chain { X -> Z -> Y }\n';
  const [statement, edge] = answers(`${text}check Chain imap Full\ncheck Full minimal imap Chain`);
  expect(statement.witness).toMatchObject({ holdsIn: 'Chain', claim: 'X _||_ Y | Z' });
  expect(edge.explanation).toContain('without X -> Y');
});
