// What the rest of the file says about a word, which tells the readings of a slip apart.
import type { Span } from '../diagnostic';
import { BLOCK_WORDS } from '../keywords';
import type { Token } from '../tokens';
import { type Failure, source } from './failure';

/** How far to look, so that many errors in a long file stay cheap. */
export const REACH = 20_000;

/** Whether `written` stands outside the statement, at a place whose two sides pass the test. */
function occurs(
  { text, tokens }: Failure,
  written: string,
  fits: (before: string, after: string) => boolean,
): boolean {
  const [start, end] = [tokens[0].start, tokens.at(-1)!.end];
  return [text.slice(Math.max(0, start - REACH), start), text.slice(end, end + REACH)].some((part) => {
    for (let at = part.indexOf(written); at >= 0; at = part.indexOf(written, at + written.length)) {
      const past = at + written.length;
      if (fits(part.slice(Math.max(0, at - 16), at), part.slice(past, past + 8))) return true;
    }
    return false;
  });
}

export const isQuotedNearby = (failure: Failure, span: Span): boolean =>
  occurs(failure, `"${source(failure.text, span)}"`, () => true);

const BEFORE_NAME = /(?:^|[\r\n{<>,;|:→←↔]|[-<]-|\|_|latent|selection|exposure|outcome|adjusted)[ \t]*$/;
const AFTER_NAME = /^[ \t]*(?:$|[\r\n}<>,;|[#→←↔]|-[->]|_\||\/\/)/;

/** Whether it is a whole name elsewhere, and no part of a longer one. */
export const standsAlone = (failure: Failure, word: Token): boolean =>
  occurs(
    failure,
    source(failure.text, word),
    (before, after) => BEFORE_NAME.test(before) && AFTER_NAME.test(after),
  );

const BEFORE_GRAPH = new RegExp(`\\b(?:${BLOCK_WORDS.join('|')})[ \\t]+$`, 'i');

export const namesGraph = (failure: Failure, word: Token): boolean =>
  word.text === 'main' ||
  occurs(
    failure,
    source(failure.text, word),
    (before, after) => BEFORE_GRAPH.test(before) && /^[\s{]/.test(after),
  );

const GRAPH_NAME = new RegExp(`\\b(?:${BLOCK_WORDS.join('|')})[ \\t]+([\\p{L}\\p{N}_.]+)`, 'giu');

/** The graph's name that a word spells in another case, unless the word is a node. */
export function graphInOtherCase(failure: Failure, word: Token): string | undefined {
  const near = failure.text.slice(Math.max(0, word.start - REACH), word.end + REACH);
  const names = Array.from(near.matchAll(GRAPH_NAME), ([, name]) => name);
  if (names.includes(word.text) || standsAlone(failure, word)) return undefined;
  return names.find((name) => name.toLowerCase() === word.text.toLowerCase());
}
