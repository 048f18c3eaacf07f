import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Feed } from '../../client/src/preview/feed';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const file = (uri) => ({ uri, version: 1 });
const good = (title, more = {}) => ({
  version: 1,
  picks: { graph: 'G' },
  scene: { drawing: { title, panes: [] }, pickers: [], toggles: [] },
  ...more,
});
const BROKEN = {
  version: 1,
  broken: true,
  picks: { graph: 'G' },
  scene: { note: 'G has an error.', pickers: [], toggles: [] },
};

function start() {
  const requests = [];
  const shown = [];
  const feed = new Feed({
    request: (_, params, signal) => new Promise((resolve) => requests.push({ params, signal, resolve })),
    post: ({ drawing, note }) => shown.push([drawing?.title, note]),
    maxNodes: () => 150,
    fileName: ({ uri }) => uri,
  });
  const ask = async (document) => {
    feed.open(document);
    feed.moveCursor({ line: 0, character: 0 }, true);
    await vi.runAllTimersAsync();
    return requests.at(-1);
  };
  const answer = async (request, result) => {
    request.resolve(result);
    await vi.runAllTimersAsync();
  };
  return { feed, requests, shown, ask, answer };
}

test('answers that come late, or for an older version, are dropped', async () => {
  const { shown, ask, answer } = start();
  const document = file('a');
  const [first, second] = [await ask(document), await ask(document)];
  await answer(second, good('second'));
  await answer(first, good('first'));
  const third = await ask(document);
  document.version = 2;
  await answer(third, good('third'));
  expect(shown).toEqual([['second', undefined]]);
});

test('an error keeps the last good picture, but never that of another file', async () => {
  const { feed, shown, ask, answer } = start();
  const document = file('a');
  await answer(await ask(document), good('G'));
  await answer(await ask(document), BROKEN);
  expect(feed.shown.version).not.toBe(document.version);
  await answer(await ask(file('b')), BROKEN);
  expect(shown.slice(1)).toEqual([
    ['G', BROKEN.scene.note],
    [undefined, BROKEN.scene.note],
  ]);
});

test('an error takes no picker away from the graph that is being edited', async () => {
  const { feed, ask, answer } = start();
  const document = file('a');
  const offering = (result, ...ids) => ({
    ...result,
    scene: { ...result.scene, pickers: ids.map((id) => ({ id })) },
  });
  const ids = () => feed.shown.pickers.map(({ id }) => id);
  await answer(await ask(document), offering(good('G'), 'graph', 'against', 'setting', 'view'));
  await answer(await ask(document), offering(BROKEN, 'graph', 'view'));
  expect(ids()).toEqual(['graph', 'against', 'setting', 'view']);
  await answer(await ask(document), offering({ ...BROKEN, picks: { graph: 'H' } }, 'graph', 'view'));
  expect(ids()).toEqual(['graph', 'view']);
});

test('an error leaves the toggle for the whole graph in its place', async () => {
  const { feed, ask, answer } = start();
  const [document, large] = [file('a'), good('G')];
  large.scene.toggles = [{ id: 'whole', on: false }];
  await answer(await ask(document), large);
  await answer(await ask(document), BROKEN);
  expect(feed.shown.toggles).toMatchObject([{ id: 'whole', disabled: true }]);
});

test('the picture of a closed file is out of date until the file is opened again', async () => {
  const { feed, ask, answer } = start();
  await answer(await ask(file('a')), good('G'));
  feed.close();
  expect(feed.shown).toMatchObject({ drawing: { title: 'G' }, version: -1, draggable: false });
  const request = await ask(file('a'));
  expect(request.params.picks).toEqual({ graph: 'G' });
  await answer(request, good('again'));
  expect(feed.shown).toMatchObject({ drawing: { title: 'again' }, version: 1 });
});

test('a panel that is gone asks for nothing', async () => {
  const { feed, requests, ask, answer } = start();
  await answer(await ask(file('a')), good('G'));
  feed.dispose();
  feed.refresh();
  await vi.runAllTimersAsync();
  expect(requests).toHaveLength(1);
});

test('a pending verdict is waited for, until something else is picked', async () => {
  const { feed, requests, ask, answer } = start();
  await answer(await ask(file('a')), good('G', { pending: true }));
  expect(requests[1].params).toMatchObject({ wait: true, follow: false, picks: { graph: 'G' } });
  feed.pick({ graph: 'H' });
  expect(requests[1].signal.aborted).toBe(true);
});

test('a large graph is asked for again only when the typing pauses', async () => {
  const { feed, requests, ask, answer } = start();
  const document = file('a');
  await answer(await ask(document), good('G', { large: true }));
  for (let key = 0; key < 10; key++) {
    document.version++;
    feed.refresh();
    await vi.advanceTimersByTimeAsync(150);
  }
  await vi.runAllTimersAsync();
  expect(requests).toHaveLength(2);
});

test('a plot goes to the page once, and again to a page that has just loaded', async () => {
  const [requests, posted] = [[], []];
  const forest = { key: 'k', content: { title: 'Tests' } };
  const feed = new Feed({
    request: async (_, { held }) => {
      requests.push(held);
      const { scene, ...rest } = good('G');
      return { ...rest, scene: { ...scene, plots: { forest: held.includes('k') ? { key: 'k' } : forest } } };
    },
    post: ({ plots }) => posted.push(plots.forest),
    maxNodes: () => 150,
    fileName: ({ uri }) => uri,
  });
  feed.open(file('a'));
  for (let i = 0; i < 2; i++) {
    feed.refresh();
    await vi.runAllTimersAsync();
  }
  feed.repeat();
  expect(requests).toEqual([[], ['k']]);
  expect(posted).toEqual([forest, { key: 'k' }, forest]);
});
