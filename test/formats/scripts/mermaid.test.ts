import { expect, test } from 'vitest';
import { readMermaid } from '../../../server/src/formats/mermaid/read';
import { writeMermaid } from '../../../server/src/formats/mermaid/write';
import { awkwardView, refusal } from '../../support/drawn-graphs';
import { forAll } from '../../support/property';
import { detected } from './read';

test.each([
  ['graph TD;a-->b-->c;IL-6==>c;', 'a->b b->c IL-6->c'],
  ['flowchart LR\n a & b ---> c & d', 'a->c a->d b->c b->d'],
  ['flowchart\n a -- x-y --> b\n b == t ==> c\n c -->|"p|q"| d\n a ~~~ d', 'a->b b->c c->d'],
  ['flowchart TB\n a <--> b\n b <-. u .-> c\n c o--o d\n d --o e', 'a<->b b<->c co-od eo--d'],
  [
    '---\ntitle: T\n---\n%%{init: {\n"a": 1}}%%\ngraph LR\n %% x --> y\n a e1@--> b\n e1@{ animate: true }',
    'a->b',
  ],
  [
    'graph LR\n a --> b\n style a fill:#f9f;\n linkStyle 0 stroke:red; b --> c\n click a "u;v"\n accTitle: t',
    'a->b b->c',
  ],
  ['graph LR\n a\n --> b -->\n c', 'a->b b->c'],
  ['```mermaid\ngraph LR\n a --> b\n```', 'a->b'],
  [
    '# Title\n```{mermaid}\n%%| label: f\ngraph LR\n a --> b\n```\nText\n~~~mermaid\ngraph LR\n c --> d\n~~~',
    'a->b | c->d',
  ],
  ['DiagrammeR::mermaid("\ngraph LR\n a --> b\n")', 'a->b'],
  ['graph LR\n n1[Age] --> n2[Risk]', 'Age->Risk'],
  ['graph LR\n n1[Age] --> n2[Age]', 'n1->n2'],
])('reads %j with no warning', (text, edges) => {
  expect(detected(text)).toMatchObject({ from: 'mermaid', edges, said: '' });
});

test.each([
  ...['[t u]', '(t u)', '([t u])', '[[t u]]', '[(t u)]', '((t u))', '(((t u)))', '>t u]', '{t u}', '{{t u}}'],
  ...[
    '[/t u/]',
    '[\\t u/]',
    '["t<br/>u"]',
    '["`**t** u`"]',
    '[<b>t</b> #117;]',
    '@{ shape: rect, label: "t u" }',
  ],
])('reads the label in %s', (shape) => {
  const [{ nodes, edges }] = detected(`graph TD\n a${shape}:::latent --> b`).graphs;
  expect(nodes[0]).toEqual({ name: 'a', roles: ['latent'], attributes: { label: 't u' } });
  expect(edges).toHaveLength(1);
});

test.each([
  ['a -.-> b', 'a->b', /dotted/],
  ['a --> b\n style a stroke-dasharray: 5 5', 'a->b', /dashed nodes `a`/],
  ['a --- b', 'a--b', /cpdag/],
  ['a --x b', 'a->b', /inhibits/],
  ['a o--> b', 'ao->b', /does not draw/],
  ['a:::red --> b', 'a->b', /classes `red`/],
  [
    's --> y\n subgraph s [All]\n direction LR\n a\n subgraph t\n b\n end\n end',
    'a->y b->y',
    /each node in it/,
  ],
])('reads %j with a warning', (body, edges, said) => {
  expect(detected(`graph TD\n ${body}`)).toMatchObject({ edges, said: expect.stringMatching(said) });
});

test.each([
  ['a -> b', /^2: expected a link/],
  ['blood pressure --> b', /id\[two words\]/],
  ['a[one --> b\n c[two]', /^2: this `\[` is not closed/],
  ['a -->', /expected a node/],
  ['subgraph s\n a', /no `end`/],
  ['a x--x b', /no causal reading/],
])('refuses %j', (body, message) => expect(refusal(readMermaid, `graph TD\n ${body}\n`)).toMatch(message));

test('what is written reads back, whatever the names', () => {
  forAll(300, awkwardView, (view) => {
    const nodes = view.nodes.map(({ name, roles }) => ({
      name,
      roles: roles.filter((r) => r !== 'untargetable'),
    }));
    const edges = view.edges.map(({ attributes, ...edge }) =>
      attributes?.label ? { ...edge, attributes: { label: attributes.label } } : edge,
    );
    const [graph] = readMermaid(writeMermaid({ ...view, nodes, edges, direction: 'right' }, () => {})).graphs;
    expect(graph.edges).toEqual(edges);
    expect(graph.nodes.map(({ name, roles }) => [name, new Set(roles)])).toEqual(
      nodes.map(({ name, roles }) => [name, new Set(roles)]),
    );
    expect(graph.direction).toBe('right');
  });
});
