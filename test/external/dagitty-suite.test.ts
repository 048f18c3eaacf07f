import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Analysis } from '../../server/src/analysis/analysis';
import { classBlock } from '../../server/src/analysis/classes/class-block';
import { PartialGraph } from '../../server/src/graph/partial-graph';
import { importGraph, load } from '../../server/src/index';
import { isArrow, isVisible } from '../../server/src/theory/adjustment/amenability';
import { maximallyOriented } from '../../server/src/theory/adjustment/meek';
import { markovBlanket } from '../../server/src/theory/separation/blanket';
import { edgeKey, pairs } from '../oracle';

const SUITE = resolve(import.meta.dirname, '../../../shared/corpus/dagitty-suite.json');
const cases = existsSync(SUITE) ? JSON.parse(readFileSync(SUITE, 'utf8')) : [];

const group = (names) => `{${names.map((name) => JSON.stringify(name)).join(', ')}}`;
const sets = (lists) => lists.map((list) => [...list].sort().join()).sort();
const statements = (list) => list.map(({ x, y, given }) => sets([[x, y]]) + '|' + sets([given])).sort();
const edgesOf = (view) => view.edges.map(({ from, kind, to }) => edgeKey([from, kind, to])).sort();
const expectedEdges = ({ expected_edges }) => expected_edges?.map(edgeKey).sort() ?? null;
const declaredIn = (text) => new Analysis(text).model.graphs[0];
const withRole = (document, role) =>
  document.view().nodes.flatMap(({ name, roles }) => (roles.includes(role) ? name : []));

function holds(document, claim) {
  const { verdict, explanation } = document.ask(claim);
  return { true: true, false: false }[verdict] ?? explanation;
}

function minimalStatements(document) {
  const nodes = document.view().nodes.flatMap(({ name, roles }) => (roles.includes('latent') ? [] : name));
  return pairs(nodes).flatMap(([x, y]) =>
    document.list('separators', { nodes: [x, y] }).items.map((given) => ({ x, y, given })),
  );
}

function basisStatements(document) {
  return document.list('independencies').items.flatMap(({ claim }) => {
    const [xs, ys, given = []] = claim.split(/_\|\|_|\|/).map((part) => part.match(/\w+/g));
    return xs.flatMap((x) => ys.map((y) => ({ x, y, given })));
  });
}

/** For each kind of question: our answer and, where it needs the same form, the suite's. */
const OPERATIONS = {
  d_separated: {
    ours: (document, { x, y, given }) =>
      holds(document, `${group(x)} _||_ ${group(y)}${given.length ? ` | ${group(given)}` : ''}`),
  },
  is_adjustment_set: {
    ours: (document, { effect, set }) => {
      const [x, y] = ['exposure', 'outcome'].map((role) => group(withRole(document, role)));
      return holds(document, `adjust ${group(set)} for ${effect === 'direct' ? effect : ''} ${x} -> ${y}`);
    },
  },
  minimal_adjustment_sets: {
    ours: (_, { effect, exposure, must_include = [] }, text) => {
      const roles = must_include.map((name) => `adjusted ${name}\n`).join('');
      const marked =
        /}\s*$/.test(text) && /^\w+ .*{$/m.test(text) ? text.replace(/}\s*$/, `${roles}}`) : text + roles;
      return sets(load(marked).list('adjustments', { effect, exposure }).items);
    },
    theirs: ({ expected }) => sets(expected),
  },
  instruments: { ours: (document) => document.list('instruments').items },
  cpdag: { ours: (document) => edgesOf(document.view({ view: 'essential' })), theirs: expectedEdges },
  to_mag: { ours: (document) => edgesOf(document.view({ view: 'mag' })), theirs: expectedEdges },
  count_equivalent_dags: { ours: (document) => Number(document.list('members').count) },
  implied_independencies: {
    ours: (document, { type }) =>
      statements((type === 'basis' ? basisStatements : minimalStatements)(document)),
    theirs: ({ expected }) => statements(expected),
  },
  count_implied_independencies: {
    ours: (document) => new Set(minimalStatements(document).map(({ x, y }) => `${x} ${y}`)).size,
  },

  // The library has no call for these three.
  orient_pdag: {
    ours: (_, __, text) => {
      const declared = declaredIn(text);
      const { graph, names } = declared.structure;
      const { member } = classBlock(declared);
      if (!member) return null;
      const marks = maximallyOriented(graph, member);
      const edges = [];
      member.forEachEdge((a, _, b) =>
        edges.push(edgeKey([names[a], isArrow(marks, marks.end(a, b)) ? '->' : '--', names[b]])),
      );
      return edges.sort();
    },
    theirs: expectedEdges,
  },
  edge_visible: {
    ours: (_, { from, to }, text) => {
      const { structure } = declaredIn(text);
      const marks = PartialGraph.of(structure.graph);
      return isVisible(marks, marks.end(structure.indexOf(from), structure.indexOf(to)));
    },
  },
  markov_blanket: {
    ours: (_, { of: [name] }, text) => {
      const { structure } = declaredIn(text);
      return markovBlanket(structure.graph, structure.indexOf(name))
        .map((node) => structure.names[node])
        .sort();
    },
  },
};

/** The right answers, by place in the suite, where the suite's is wrong. */
const EXCEPTIONS = new Map([
  // In `z -- x -> y; x <- c -> y; z -- c` the suite finds no set, yet {c} is valid in all three DAGs that fit. The
  // parents of y are x and c, so every path from x but x -> y ends in c -> y, where c blocks it. As a parent of x, c is
  // never a descendant of it. The empty set leaves x <- c -> y open, so {c} is minimal, and every valid set has c.
  [35, ['c']],
]);

describe.skipIf(cases.length === 0)("DAGitty's test suite", () => {
  test('is whole', () => expect(cases).toHaveLength(74));

  test.each(cases.map((each, place) => ({ ...each, place })))('$place: $op, from $source', async (each) => {
    const { ours, theirs = ({ expected }) => expected } = OPERATIONS[each.op];
    const { text } = await importGraph(each.graph, { from: 'dagitty' });
    expect(ours(load(text), each.args, text), text).toEqual(EXCEPTIONS.get(each.place) ?? theirs(each));
  });
});
