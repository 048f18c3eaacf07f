import { expect, test } from 'vitest';
import { LIST_NAMES, listOf, LISTS } from '../../server/src/analysis/lists/lists';
import { slicedView, VIEW_NAMES } from '../../server/src/analysis/views/views';
import { buildModel } from '../../server/src/model/build';
import { defaultFamily } from '../../server/src/model/experiments/families';
import { finish, freePauses } from '../../server/src/base/search';
import { toText } from '../support/convert';
import { largeGraph } from '../support/large-graphs';
import { Random } from '../support/random';

const lines = (length: number, line) => Array.from({ length }, (_, i) => line(i)).join('\n');

/** A view, or the start of a list, of a graph that nothing is known of. */
function start(text: string, kind: string, name) {
  const model = buildModel(text);
  const [graph] = model.graphs;
  const family = defaultFamily(model, graph);
  if (kind === 'view') return slicedView(graph, name, family);
  return listOf(name, { graph, family, nodes: name === 'separators' ? [0, 1] : undefined }, 5);
}

/** Each of many effects is a long way below its cause. */
const LATENT_CHAIN = `lmg G { a; b -> u0; c -> d -- e; intervene <a>
${lines(8000, (i) => `latent u${i}; u${i} -> u${i + 1}`)}
${lines(60, (i) => `u7999 -> y${i}`)} }`;

test.each([
  ['view', 'mag'],
  ['view', 'projection'],
  ['view', 'pag'],
  ['list', 'colliders'],
  ['list', 'independencies'],
  ['list', 'invariances'],
  ['list', 'members'],
  ['list', 'separators'],
])('the %s “%s” pauses while it follows long latent chains', (kind, name) => {
  const search = start(LATENT_CHAIN, kind, name);
  let stepsInChain = 0;
  for (let done = false; !done;) {
    const before = freePauses();
    done = search.next().done!;
    if (freePauses() > before) stepsInChain++;
  }
  expect(stepsInChain).toBeGreaterThanOrEqual(2);
});

test('the maximal extension pauses before each inducing path', () => {
  const text = lines(3, (i) => 'a# <-> b# <-> c# <-> d#; b# -> d#; c# -> a#'.replaceAll('#', i));
  expect([...start(text, 'view', 'maximal')]).toHaveLength(3);
});

test('views and lists that take turns, some of them dropped, give their usual answers', () => {
  const random = new Random(1);
  const texts = [12, 40, 200].map((size) => {
    const graph = largeGraph(random, 'uniform', size, 0.5);
    return `${toText({ ...graph, latent: graph.nodes.slice(-3) }, 'G')}intervene <${graph.nodes[0]}>`;
  });
  const asked = texts.flatMap((text) => [
    ...VIEW_NAMES.map((name) => [text, 'view', name] as const),
    ...LIST_NAMES.filter((name) => !LISTS[name].options?.exposure).map(
      (name) => [text, 'list', name] as const,
    ),
  ]);
  const answers: unknown[] = [];
  const running = new Map(asked.map((question, i) => [i, start(...question)]));
  while (running.size > 0) {
    for (const [i, search] of running) {
      const { done, value } = search.next();
      if (!done) continue;
      answers[i] = value;
      running.delete(i);
      start(...random.pick(asked)).next();
    }
  }
  const text = (answer) =>
    JSON.stringify(answer, (_, value) => (typeof value === 'bigint' ? `${value}` : value));
  expect(answers.map(text)).toEqual(asked.map((question) => text(finish(start(...question)))));
});
