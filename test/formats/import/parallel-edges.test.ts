import { expect, test } from 'vitest';
import { opposites, withoutRepeats } from '../../../server/src/formats/import/parallel-edges';
import { numbering } from '../../../server/src/formats/view-data';
import { forAll } from '../../support/property';

const SYMMETRIC = ['<->', '--', 'o-o'];
const NAMES = [...'abcde'];

const someEdges = (random) =>
  Array.from({ length: random.between(0, 30) }, (_, place) => ({
    from: random.pick(NAMES),
    kind: random.pick([...SYMMETRIC, '->', '->', 'o->', 'o--']),
    to: random.pick(NAMES),
    attributes: { [random.pick(['k', 'l'])]: String(place) },
  }));

test('an edge counts once, where it first stands, with the last value of each attribute', () => {
  const text = ({ from, kind, to }) => (SYMMETRIC.includes(kind) ? [from, to].sort() : [from, to]).join(kind);
  forAll(200, someEdges, (edges) => {
    const expected = [...new Set(edges.map(text))].map((key) => {
      const same = edges.filter((edge) => text(edge) === key);
      return { ...same[0], attributes: Object.assign({}, ...same.map(({ attributes }) => attributes)) };
    });
    expect(withoutRepeats(edges, numbering([], edges))).toEqual(expected);
  });
});

test('only an arrow between two nodes has an opposite', () => {
  forAll(200, someEdges, (edges) => {
    const expected = edges.map(({ from, kind, to }) =>
      kind === '->' && from !== to
        ? edges.findLastIndex((other) => other.kind === kind && other.from === to && other.to === from)
        : -1,
    );
    expect(opposites(edges).map((place) => place ?? -1)).toEqual(expected);
  });
});
