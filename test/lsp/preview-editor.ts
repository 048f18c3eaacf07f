import { setTimeout as sleep } from 'node:timers/promises';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { Controller } from '../../client/src/preview/controller';
import { RICH_CLIENT } from './client';
import { startHeldClient } from './held-client';

const CLOSERS = { '{': '}', '[': ']', '"': '"' };

/** Opens a text in an editor with no screen, whose preview is the real one, fed by a real server. */
export async function startEditors() {
  const client = await startHeldClient(RICH_CLIENT);
  return async (text: string) => {
    const file = client.open(text);
    const document = TextDocument.create(file.uri, 'cgraph', 1, text);
    const told = [];
    let [cursor, requests, posts] = [0, 0, 0];

    const replace = (range, newText) => {
      file.edit(range, newText);
      TextDocument.update(document, [{ range, text: newText }], document.version + 1);
    };
    const controller = new Controller({
      async request(method, params) {
        requests++;
        return client.connection.sendRequest(method, params).finally(() => requests--);
      },
      post: () => posts++,
      fileName: () => 'study.cgraph',
      maxNodes: () => 20,
      tell: (message) => told.push(message),
      reveal: async () => undefined,
      async applyEdits(_, version, edits) {
        if (version !== document.version) return false;
        const end = document.positionAt(Infinity);
        replace({ start: document.positionAt(0), end }, TextDocument.applyEdits(document, edits));
        feed.edited(false);
        return true;
      },
    });
    const { feed } = controller;

    /** Does something, and waits for the preview's last word on it. */
    async function after(action) {
      await action();
      const before = posts;
      while (posts === before || requests > 0) await sleep(0);
      return feed.shown;
    }
    const moveTo = (offset) => feed.moveCursor(document.positionAt((cursor = offset)), true);
    const write = (length, typed, advance = typed.length) =>
      after(() => {
        replace({ start: document.positionAt(cursor), end: document.positionAt(cursor + length) }, typed);
        feed.edited(true);
        moveTo(cursor + advance);
      });

    feed.open(document);
    await after(() => moveTo(0));
    return {
      feed,
      told,
      text: () => document.getText(),
      seen: () => ({ subject: feed.shown.drawing?.subject, version: feed.shown.version }),
      /** The messages are sent at once, with no wait between them. */
      send: (...messages) => after(() => Promise.all(messages.map((each) => controller.receive(each)))),
      pick: (picks) =>
        after(() => feed.pick({ ...feed.picks, claim: undefined, before: undefined, ...picks })),
      leave: () => after(() => feed.pauseTyping()),
      clickAfter: (words) => after(() => moveTo(document.getText().indexOf(words) + words.length)),
      clickBefore: (words) => after(() => moveTo(document.getText().indexOf(words))),
      /** Types over so many characters after the cursor. */
      write,
      press(key, closesBrackets = false) {
        const isClosing = Object.values(CLOSERS).includes(key) && document.getText()[cursor] === key;
        if (closesBrackets && isClosing) return write(1, key);
        return write(0, key + ((closesBrackets && CLOSERS[key]) || ''), 1);
      },
    };
  };
}
