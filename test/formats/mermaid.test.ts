import { expect, test } from 'vitest';
import { writeMermaid } from '../../server/src/formats/mermaid/write';
import { awkwardView } from '../support/drawn-graphs';
import { forAll } from '../support/property';

test('writes marks and roles, and says what is lost', () => {
  const warnings: string[] = [];
  const nodes = [
    { name: 'end', roles: ['latent'], attributes: { pos: '1,2' } },
    { name: '<b>', roles: [] },
  ];
  const edges = ['->', '<->', 'o--', 'o->'].map((kind) => ({ from: 'end', kind, to: '<b>' }));
  const text = writeMermaid({ name: 'P', kind: 'pag', nodes, edges, experiments: [] }, (w) =>
    warnings.push(w),
  );
  expect(text).toBe(`flowchart TD
  n1(["end"])
  n2(["#60;b#62;"])
  n1 --> n2
  n1 <-.-> n2
  n2 --o n1
  n1 -->|"∘→"| n2
  classDef latent stroke-dasharray:5 4
  class n1 latent
`);
  expect(warnings.join('\n')).toMatch(/`pag`.*\n.*`o->`.*\n.*`pos`\.$/);
});

test('text stays text', () => {
  forAll(100, awkwardView, (view) => {
    const texts = [...writeMermaid(view, () => {}).matchAll(/\["([^"]*)"\]/g)].map(([, text]) => text);
    for (const text of texts) expect(text).toMatch(/^(#\d+;|[ \dA-Za-z\xa0-\uffff])+$/);
    expect(texts.map((text) => text.replace(/#(\d+);/g, (_, code) => String.fromCharCode(code)))).toEqual(
      view.nodes.map(({ name, attributes }) => attributes?.label ?? name),
    );
  });
});
