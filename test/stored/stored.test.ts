// Files that commit 1ab4229 wrote or accepted: `.cgraph` 1 and JSON 1. They are never edited.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importGraph, load } from '../../server/src/index';

const read = (name: string) => readFileSync(join(import.meta.dirname, name), 'utf8');
const errorsIn = (text: string) =>
  load(text)
    .check()
    .diagnostics.filter(({ severity }) => severity === 'error');

test('a stored file opens, and with lmg for graph keeps every verdict', () => {
  const text = read('equivalence.cgraph');
  expect(new Set(errorsIn(text).map(({ code }) => code))).toEqual(new Set(['assertion-failed']));
  expect(errorsIn(text.replace(/^graph /gm, 'lmg '))).toEqual([]);
});

test('stored JSON imports whole', async () => {
  const { text } = await importGraph(read('study.json'));
  const sorted = ({ nodes, edges, ...rest }) => ({ ...rest, nodes: new Set(nodes), edges: new Set(edges) });
  expect(sorted(load(text).view())).toEqual(sorted(load(read('study.cgraph')).view()));
});

test.each(['study.csv', 'study.dot'])('%s imports with its edges', async (name) => {
  const edgesOf = (text: string) =>
    load(text)
      .view()
      .edges.map(({ from, kind, to }) => `${from} ${kind} ${to}`)
      .sort();
  expect(edgesOf((await importGraph(read(name))).text)).toEqual(edgesOf(read('study.cgraph')));
});
