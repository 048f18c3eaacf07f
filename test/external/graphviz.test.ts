import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { writeDot } from '../../server/src/formats/dot/write';
import { readDot } from '../../server/src/formats/dot/read';
import { awkwardView, edgesOf, namesOf } from '../support/drawn-graphs';
import { forAll } from '../support/property';

const CORPUS = resolve(import.meta.dirname, '../../../shared/corpus/dot');

const dot = (format, input) =>
  execFileSync('dot', [`-T${format}`], { input, encoding: 'utf8', maxBuffer: Infinity });

/** Each graph as Graphviz understood and drew it. */
function drawn(text) {
  return dot('json', text)
    .split(/(?<=^\})\n(?=\{)/m)
    .map((json) => {
      const { objects = [], edges = [], _subgraph_cnt } = JSON.parse(json);
      const nameOf = (id) => objects[id].name;
      return {
        nodes: objects.slice(_subgraph_cnt),
        edges: edges.map(
          (edge) =>
            `${nameOf(edge.tail)} ${mark(edge._tdraw_, '<')}-${mark(edge._hdraw_, '>')} ${nameOf(edge.head)}`,
        ),
      };
    });
}

const mark = (drawing, arrow) => (!drawing ? '' : drawing.some(({ op }) => op === 'e') ? 'o' : arrow);
const DRAWN = { '->': '->', '<->': '<->', '--': '-', 'o->': 'o->', 'o-o': 'o-o', 'o--': 'o-' };

test('Graphviz draws our exports with the same names, texts and marks', () => {
  const generate = (random) => Array.from({ length: 40 }, () => awkwardView(random));
  forAll(5, generate, (views) => {
    const text = views.map((view) => writeDot(view, () => {})).join('');
    const pictures = drawn(text);
    views.forEach((view, index) => {
      const { nodes, edges } = pictures[index];
      const ids = new Map(view.nodes.map(({ name }, i) => [name, nodes[i].name]));
      expect(nodes).toHaveLength(view.nodes.length);
      for (const [name, id] of ids) if (!['%1', '%20', '<\\'].includes(name)) expect(id).toBe(name);
      expect(nodes.map((node) => node._ldraw_.find(({ op }) => op === 'T').text)).toEqual(
        view.nodes.map(({ name, attributes }) => attributes?.label ?? name),
      );
      expect(edges.sort()).toEqual(
        view.edges.map(({ from, kind, to }) => `${ids.get(from)} ${DRAWN[kind]} ${ids.get(to)}`).sort(),
      );
    });
  });
});

test('Graphviz draws labelled bidirected edges between nodes that nothing else ranks', () => {
  const generate = (random) =>
    Array.from({ length: 100 }, () => ({
      name: 'G',
      kind: 'graph',
      nodes: [...'abcde'].map((name) => ({ name, roles: [] })),
      edges: Array.from({ length: 6 }, () => {
        const [from, to] = random.sample([...'abcde'], 2);
        return { from, kind: '<->', to, attributes: random.chance(0.4) ? { label: 'r' } : undefined };
      }),
      experiments: [],
    }));
  forAll(2, generate, (views) => {
    const pictures = drawn(views.map((view) => writeDot(view, () => {})).join(''));
    expect(pictures.map(({ edges }) => edges.length)).toEqual(views.map(({ edges }) => edges.length));
  });
});

function expectSameReading(text) {
  const [{ nodes, edges }] = drawn(text);
  const reading = readDot(text);
  expect(namesOf(reading).sort()).toEqual(nodes.map(({ name }) => name).sort());
  expect(edgesOf(reading).sort()).toEqual(edges.sort());
}

test.each([
  'digraph { {a -> b} -> subgraph s { c {d} }; subgraph s {e} -> f; g, h -> "i" + "j":n }',
  'digraph { IL-6 -> 2x; a -> two words; "a\\\\" -> "b\\"" -> <c> }',
  'strict digraph { a -> b; a -> b [dir=both]; subgraph s { edge [dir=both] } subgraph s { c -> d } e -> f }',
  'digraph { a -> b [arrowtail=odot]; c -> d [dir=both, arrowtail=odot]; e -> f [key=k]; e -> f [key=k] }',
])('we read %s as Graphviz does', expectSameReading);

test.runIf(existsSync(CORPUS))('we read real files as Graphviz does', () => {
  const files = readdirSync(CORPUS);
  expect(files).not.toEqual([]);
  for (const file of files) expectSameReading(readFileSync(join(CORPUS, file), 'utf8'));
});
