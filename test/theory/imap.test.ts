import { describe, expect, it } from 'vitest';
import { isIMap } from '../../server/src/theory/imap/imap';
import { findSpareEdge } from '../../server/src/theory/imap/minimal-imap';
import { finish } from '../../server/src/base/search';
import { distinctEdges, edgeKey, type Graph, iGraph, model, type Targets } from '../oracle';
import { graphOf, namedPath, toEngine, toIGraph } from '../support/convert';
import { expectWitness } from '../support/expectations';
import { FAMILIES, nearbyGraph, randomGraph, randomTargets } from '../support/generators';
import { forAll } from '../support/property';

function isSubmodel(g: Graph, h: Graph, targets: Targets = []): boolean {
  const holds = new Set(model(iGraph(h, targets)));
  return model(iGraph(g, targets)).every((statement) => holds.has(statement));
}

/** The second graph is near the first and often sparser, so that both answers are common. */
function candidates(random, family) {
  const g = randomGraph(random, family, random.between(4, 6));
  const thinner = { ...g, edges: random.sample(g.edges, g.edges.length - random.between(0, 2)) };
  const near = nearbyGraph(random, family, thinner);
  return { g, h: { ...near, edges: distinctEdges(near.edges) } };
}

describe.each(FAMILIES)('on $name', (family) => {
  it('an I-map has no separation that the other graph lacks', () => {
    const shares = forAll(
      120,
      (random) => {
        const { g, h } = candidates(random, family);
        return { g, h, targets: randomTargets(random, [g, h], random.between(0, 2)) };
      },
      ({ g, h, targets }) => {
        const verdict = finish(isIMap([toIGraph(g, targets), toIGraph(h, targets)]));
        expect(verdict.kind).toBe(isSubmodel(g, h, targets) ? 'imap' : 'not-imap');
        if (verdict.kind === 'not-imap') {
          expect(verdict.witness.holdsIn).toBe(0);
          expectWitness([iGraph(g, targets), iGraph(h, targets)], verdict.witness);
        }
        return verdict.kind;
      },
    );
    expect(Math.min(shares['imap'], shares['not-imap'])).toBeGreaterThan(0.07);
  });

  it('a spare edge is found exactly when there is one', () => {
    const shares = forAll(
      60,
      (random) => {
        const { g, h } = candidates(random, family);
        return { g, h: isSubmodel(g, h) ? h : g };
      },
      ({ g, h }) => {
        const spare = g.edges.filter((edge) =>
          isSubmodel({ ...g, edges: g.edges.filter((e) => e !== edge) }, h),
        );
        const found = finish(findSpareEdge([toEngine(g), toEngine(h)]));
        if (spare.length === 0) expect(found).toBeUndefined();
        else expect(spare.map(edgeKey)).toContain(edgeKey(namedPath(g, found).edges[0]));
        return spare.length === 0 ? 'minimal' : 'spare';
      },
    );
    expect(Object.keys(shares).sort()).toEqual(['minimal', 'spare']);
  });
});

it("checks a node against its spouses' descendants, which its parents do not separate it from", () => {
  const [g, h] = ['a <-> b -> c; a <-> d -> e; c -> e', 'a <-> b -> c; a <-> d -> e; c -> e; a -> c'].map(
    graphOf,
  );
  expect(finish(isIMap([toIGraph(g, []), toIGraph(h, [])])).kind).toBe('not-imap');
});
