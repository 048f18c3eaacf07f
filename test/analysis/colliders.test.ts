import { describe, expect, test } from 'vitest';
import { iCollidersOf } from '../../server/src/analysis/lists/colliders';
import { listOf } from '../../server/src/analysis/lists/lists';
import { buildModel } from '../../server/src/model/build';
import { defaultFamily } from '../../server/src/model/experiments/families';
import { finish } from '../../server/src/base/search';
import * as oracle from '../oracle';
import {
  collidersWithOrder,
  discriminatingPaths,
  isColliderIn,
  magByDefinition,
  tripleKey,
} from '../oracle/colliders';
import { toText } from '../support/convert';
import {
  ADMGS,
  ANCESTRAL,
  ARBITRARY,
  HIDDEN_ADMGS,
  nearbyGraph,
  randomGraph,
  randomTargets,
} from '../support/generators';
import { forAll } from '../support/property';
import { answers } from './support';

function request(text: string) {
  const model = buildModel(text);
  return { graph: model.graphs[0], family: defaultFamily(model, model.graphs[0]) };
}

const colliders = (text: string, limit = 100) => finish(listOf('colliders', request(text), limit));
const why = (g: string, h: string, under = '<>') =>
  answers(`graph G { ${g} }\ngraph H { ${h} }\ncheck G ~ H under ${under}`)[0].why;

const FIGURE_4 = '1 <-> 2 <-> 3; 1 -> 3';

describe('the list of colliders', () => {
  test('Figure 4: <1> makes an I-v-structure and an I-collider with order 1', () => {
    expect(colliders(FIGURE_4)).toMatchObject({ entries: [], complete: true });
    expect(colliders(`${FIGURE_4}; intervene <1>`)).toEqual({
      kind: 'list',
      complete: true,
      limited: false,
      notes: [],
      entries: [
        {
          item: { triple: ['<1>', '1', '2'], order: 0, interventional: true },
          text: '<1> -> 1 <-> 2: I-v-structure',
        },
        {
          item: {
            triple: ['1', '2', '3'],
            order: 1,
            interventional: true,
            discriminatingPath: ['<1>', '1', '2', '3'],
          },
          text: '1 <-> 2 <-> 3: I-collider with order 1, by the discriminating path <1> -> 1 <-> 2 <-> 3',
        },
      ],
    });
  });

  test('is cut short at a hub, without listing the rest', () => {
    const parents = Array.from({ length: 10_000 }, (_, i) => `p${i}`);
    expect(colliders(`{${parents.join(', ')}} -> hub`, 3)).toMatchObject({
      entries: { length: 3 },
      complete: false,
    });
  });

  test('says what it does at a ribbon', () => {
    expect(colliders('lmg G { {a, b} -> c -- d }')).toMatchObject({
      reason: expect.stringContaining('a -> c <- b is a ribbon'),
    });
    expect(colliders('a -- b; intervene <a>, <a>')).toMatchObject({
      entries: [{ item: { triple: ['<a>', 'a', '<a>@2'] } }],
      notes: [expect.stringContaining('They do not decide equivalence, as the I-graph has the ribbon')],
    });
    expect(colliders('a -- b; latent a; intervene <a>, <a>')).toMatchObject({
      reason: expect.stringContaining('an experiment on the latent node a'),
    });
  });

  test('can be had for one experiment', () => {
    const { graph, family } = request(`${FIGURE_4}; x -> y <- z; intervene <y>, <1>, <1>`);
    const listing = finish(iCollidersOf(graph.structure, family, 2));
    const triples =
      listing.kind === 'entries' &&
      [...listing.entries].flatMap((entry) => entry?.item.triple.join(' ') ?? []);
    expect(triples).toEqual(['<1>@2 1 2', '1 2 3']);
  });
});

describe('why two graphs are not equivalent', () => {
  test.each([
    ['a -> b', 'a; b', '<>', 'a and b are adjacent only in G'],
    ['a -> b -> c', 'a -> b <- c', '<>', 'a -> b <- c is a v-structure only in H'],
    ['a -> b', 'a <- b', '<a>', "<a> -> a <- b is an I-v-structure only in H's I-graph"],
    ['X -> Y; X <-> Y', 'X -> Y', '<X>', "<X> and Y are adjacent only in the MAG of G's I-graph"],
    [
      FIGURE_4,
      '1 <-> 2 -> 3; 1 -> 3',
      '<1>',
      "1 <-> 2 <-> 3 is an I-collider with order 1 only in G's I-graph, by the discriminating path <1> -> 1 <-> 2 <-> 3",
    ],
    [
      '1 <-> 2 <-> 3 <-> 4; 2 -> 4; 3 -> 1',
      '1 <-> 2 <-> 3 <-> 4 <-> 1; 2 -> 4; 3 -> 1',
      'perfect <2>',
      '1 and 4 are adjacent only in H cut at <2>',
    ],
    [
      '1 -- 2 -> 3 -> {4, 5}',
      '1 -> 2 -> 3 -> {4, 5}',
      '<1,4>, <1,5>',
      '<1,4> and <1,5> are a double intervention on 1, which is selection-adjacent in G, so the criterion of Solus (Theorem 2) does not apply',
    ],
    ['a -> s; selection s', 'a', '<a>, <a>', "<a> and <a>@2 are adjacent only in the MAG of G's I-graph"],
  ])('%s and %s under %s', (g, h, under, expected) => expect(why(g, h, under)).toBe(expected));

  test('a ribbon in an lmg', () => {
    expect(answers('graph G { a -> b -> c -> d }\nlmg H { {a, c} -> b -- d }\ncheck G ~ H')[0].why).toBe(
      'H has the ribbon a -> b <- c, so the graphs are compared path by path',
    );
  });

  test('a discriminating path of 1,000 steps', () => {
    const path = Array.from({ length: 1000 }, (_, i) => `v${i}`);
    const shared = `${path.join(' <-> ')}; {${path.slice(1, -1).join(', ')}} -> y`;
    expect(why(`${shared}; v999 <-> y`, `${shared}; v999 -> y`)).toMatch(
      /^v998 <-> v999 <-> y is a collider with order 1 only in G, by the discriminating path v0 <-> /,
    );
  });

  test.each([ADMGS, ANCESTRAL, HIDDEN_ADMGS, ARBITRARY])('is in one graph only, for $name', (family) => {
    const shares = forAll(
      120,
      (random) => {
        const g = randomGraph(random, family, random.between(4, 6));
        const h = nearbyGraph(random, family, g);
        const targets = randomTargets(random, [g, h], random.between(1, 2));
        const distinct = [...new Map(targets.map((target) => [[...target].sort().join(), target])).values()];
        return { G: g, H: h, targets: distinct, mode: random.pick(['soft', 'perfect']) };
      },
      ({ G, H, targets, mode }) => {
        const written = targets.map((target) => `<${target.join(',')}>`);
        const [{ witness }] = answers(
          `${toText(G, 'G')}${toText(H, 'H')}check G ~ H under ${mode} ${written.join(', ')}`,
        );
        if (witness === undefined) return;
        const { about, difference } = witness;
        const [owner, other] = (difference.graph === 'G' ? [G, H] : [H, G]).map((graph) => {
          if (about.kind !== 'cut') return oracle.iGraph(graph, about.kind === 'igraphs' ? targets : []);
          const edges = graph.edges.filter(
            (edge) => !about.target.some((v) => oracle.hasArrowheadAt(edge, v)),
          );
          return { ...graph, edges };
        });
        const rename = (name: string) =>
          written.includes(name) ? oracle.omega(written.indexOf(name)) : name;
        const nodes = difference.nodes.map(rename);
        if (difference.kind === 'adjacency') {
          expect([owner, other].map((graph) => oracle.separable(graph, nodes[0], nodes[1]))).toEqual([
            false,
            true,
          ]);
        } else if (difference.kind === 'collider') {
          const mag = magByDefinition(owner);
          expect(difference.order).toBeDefined();
          expect(difference.order).toBe(collidersWithOrder(mag).get(tripleKey(nodes)));
          expect(difference.interventional).toBe(about.kind === 'igraphs');
          expect(isColliderIn(magByDefinition(other), nodes)).toBe(false);
          if (difference.order)
            expect(discriminatingPaths(mag)).toContainEqual(difference.discriminatingPath!.nodes.map(rename));
        } else {
          expect(oracle.ribbons(owner).map(tripleKey)).toContain(tripleKey(nodes));
        }
        return difference.kind;
      },
    );
    expect(shares[family === ARBITRARY ? 'ribbon' : 'collider']).toBeGreaterThan(0);
    expect(shares.adjacency).toBeGreaterThan(0);
  });
});
