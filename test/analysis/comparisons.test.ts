import { describe, expect, it } from 'vitest';
import { Analysis } from '../../server/src/analysis/analysis';
import { formatFamily } from '../../server/src/model/experiments/families';
import { equivalent, type Graph, observed } from '../oracle';
import { targetsToText, toText } from '../support/convert';
import { FAMILIES, nearbyGraph, randomGraph, randomTargets } from '../support/generators';
import { forAll } from '../support/property';
import { analyse, answers, errors } from './support';

const classesOf = (text) =>
  analyse(text)
    .comparisons()
    .items.map(({ family, job }) => [
      formatFamily(family),
      job.finish().classes.map((members) => members.map(({ name }) => name).join('')),
    ]);

/** The same model written in another order, with its hidden nodes renamed and one more of them. */
function rewritten(random, graph: Graph, suffix): Graph {
  const rename = (v) => (observed(graph).includes(v) ? v : v + suffix);
  const extra = random.chance(0.3) ? ['spare'] : [];
  return {
    nodes: [...graph.nodes.map(rename), ...extra],
    edges: random.shuffle(graph.edges).map(([a, kind, b]) => [rename(a), kind, rename(b)]),
    latent: [...graph.latent.map(rename), ...extra],
    selection: graph.selection.map(rename),
  };
}

function rivals(random, count) {
  const family = random.pick(FAMILIES);
  const base = randomGraph(random, family, random.between(4, 5));
  const graphs = Array.from({ length: count }, (_, i) =>
    rewritten(random, nearbyGraph(random, family, base), i),
  );
  const targets = randomTargets(random, [{ ...base, nodes: observed(base) }], random.between(1, 2));
  return {
    graphs,
    targets,
    text: graphs.map((graph, i) => toText(graph, `G${i}`)).join('') + targetsToText(targets),
  };
}

describe('from text to verdict', () => {
  it('agrees with the definition, and each witness pastes back as two assertions', () => {
    const shares = forAll(
      500,
      (random) => rivals(random, 2),
      ({ graphs, targets, text }) => {
        const [{ verdict, witness }] = answers(`${text}check G0 ~ G1`);
        expect(verdict).toBe(String(equivalent(graphs[0], graphs[1], targets)));
        if (verdict === 'true') return 'same';
        const pasted = `assert ${witness.holdsIn}: ${witness.claim}\nassert not ${witness.failsIn}: ${witness.claim}`;
        expect(errors(text + pasted)).toEqual([]);
        return witness.about.kind;
      },
    );
    for (const outcome of ['same', 'graphs', 'igraphs']) expect(shares[outcome]).toBeGreaterThan(0.01);
  });

  it('groups graphs after each edit as it does afresh', () => {
    const classes = (analysis) =>
      analysis
        .comparisons()
        .items.map(({ job }) => job.finish().classes.map((all) => all.map(({ name }) => name)));
    forAll(
      60,
      (random) => ({ ...rivals(random, 8), places: Array.from({ length: 6 }, () => random.between(0, 4)) }),
      ({ graphs, targets, places }) => {
        const shown = graphs.slice(0, 5);
        let analysis;
        places.forEach((place, i) => {
          shown[place] = graphs[(i + 5) % 8];
          const text = shown.map((graph, j) => toText(graph, `G${j}`)).join('') + targetsToText(targets);
          analysis = new Analysis(text, analysis);
          expect(classes(analysis)).toEqual(classes(analyse(text)));
        });
      },
    );
  });

  it('groups many graphs into the classes of the definition', () => {
    forAll(
      60,
      (random) => rivals(random, 5),
      ({ graphs, targets, text }) => {
        const { classes, undecided } = analyse(text).comparisons().items[1].job.finish();
        const classOf = (i) => classes.findIndex((members) => members.some(({ name }) => name === `G${i}`));
        expect(undecided).toEqual([]);
        graphs.forEach((g, i) =>
          graphs
            .slice(0, i)
            .forEach((h, j) => expect(classOf(i) === classOf(j)).toBe(equivalent(g, h, targets))),
        );
      },
    );
  });
});

describe('comparisons', () => {
  const chains = 'graph A { x -> y -> z }\ngraph B { x <- y -> z }\ngraph C { z -> y -> x }\n';

  it('come for observation, the default targets and each setting', () => {
    expect(classesOf(`${chains}graph Other { p -> q }\nintervene <x>\nsetting S { intervene <y> }`)).toEqual([
      ['<>', ['ABC']],
      ['<x>', ['A', 'BC']],
      ['<y>', ['A', 'B', 'C']],
    ]);
  });

  it("use each pair's own targets", () => {
    expect(classesOf(`${chains}graph D extends A { intervene <z> }`)).toEqual([
      ['<>', ['ABCD']],
      ['<z>', ['ABD', 'C']],
    ]);
  });

  it('leave out a graph with an error, and a graph that a target does not fit', () => {
    expect(classesOf(`${chains}graph D { x -> y -> z -> z }`)).toEqual([['<>', ['ABC']]]);
    const hidden = 'graph U { x -> y -> m -> z; latent m }\ngraph V { x -> y -> z; m -> x; latent m }\n';
    expect(classesOf(`${chains}${hidden}intervene <m>`)).toEqual([
      ['<>', ['ABCUV']],
      ['<m>', ['U', 'V']],
    ]);
  });

  it('name the nodes by which a graph misses being comparable', () => {
    const analysis = analyse('graph G { smoking -> tar -> cancer }\ngraph H { smokng -> tar -> cancer }');
    expect(analysis.nearMiss(analysis.model.graphs[1])).toMatchObject({
      onlyHere: ['smokng'],
      onlyThere: ['smoking'],
    });
  });

  it('are kept across an edit elsewhere and a half-typed line, and redone when a graph changes', () => {
    const verdictJob = (analysis) => {
      const [a, b] = analysis.model.graphs;
      return analysis.compare(a, b, { mode: undefined, experiments: [] });
    };
    const first = analyse(chains);
    const job = verdictJob(first);
    expect(job.finish().kind).toBe('equivalent');
    const typing = analyse(`${chains}assert`, first);
    const moved = analyse(`// moved\n${chains}`, typing);
    expect(verdictJob(moved)).toBe(job);
    expect(verdictJob(analyse(chains.replace('x <- y -> z', 'x -> y <- z'), moved)).finish().kind).toBe(
      'different',
    );
  });
});

it('says what a verdict rests on', () => {
  const [selected, cyclic, plain] = answers(
    'graph S { a -- b }\nlmg C { a -> b -> a }\ncheck S ~ S under <a>\ncheck C: a _||_ b\ncheck S ~ S',
  );
  expect(selected.explanation).toBe('equivalent under soft <a>');
  expect(selected.assumptions).toMatchObject([{ clause: 'selection acts after the intervention' }]);
  expect(cyclic.assumptions).toMatchObject([{ clause: 'the model with a cycle is linear' }]);
  expect(plain.assumptions).toEqual([]);
});
