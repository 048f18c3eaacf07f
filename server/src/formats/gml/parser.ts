import { decodeHTMLStrict } from 'entities/lib/decode.js';
import { checkLimit } from '../import/reader';
import { TextCursor } from '../import/text-cursor';

/** A key may repeat, so a list is no map. */
export interface GmlList {
  readonly at: number;
  readonly entries: [key: string, value: string | GmlList][];
}

const KEY = /[\p{L}_][\p{L}\p{N}_.-]*/uy;
/** DoWhy leaves no space after a number, as in `directed 1node[`. networkx reads bare words. */
const BARE = /[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|[+-]?[\p{L}_][\p{L}\p{N}_.]*/iuy;
const STRING = /"[^"]*"/y;

/** The tree takes twenty times the text's memory, so its lists are counted first. */
function checkCounts(text: string): void {
  const counts = { graphs: 0, nodes: 0, edges: 0 };
  for (const [, key] of text.matchAll(/"[^"]*"|#.*|(?<![\p{L}_])(graph|node|edge)\s*\[/gu)) {
    if (!key) continue;
    const bound = `${key}s` as keyof typeof counts;
    checkLimit(bound, ++counts[bound]);
  }
}

export function parseGml(text: string): GmlList {
  checkCounts(text);
  const cursor = new TextCursor(text, ['#']);
  const open: GmlList[] = [{ at: 0, entries: [] }];
  while (!cursor.done) {
    if (open.length > 1 && cursor.accept(']')) {
      open.pop();
      continue;
    }
    const { at } = cursor;
    const { entries } = open[open.length - 1];
    const key = cursor.take(KEY) ?? cursor.expected('a key such as `graph`, `node` or `edge`');
    if (cursor.accept('[')) {
      const list = { at, entries: [] };
      entries.push([key, list]);
      checkLimit('nesting', open.push(list));
    } else if (cursor.next === '"') {
      const string = cursor.take(STRING) ?? cursor.fail('this quoted text is never closed: add `"`');
      entries.push([key, decodeHTMLStrict(string.slice(1, -1))]);
    } else entries.push([key, cursor.take(BARE) ?? cursor.expected(`a value after \`${key}\``)]);
  }
  if (open.length > 1) cursor.fail('this `[` is never closed: add `]`', open[open.length - 1].at);
  return open[0];
}

export function textOf(list: GmlList | undefined, key: string): string | undefined {
  const value = list?.entries.find(([other]) => other === key)?.[1];
  return typeof value === 'string' ? value : undefined;
}

export const listsOf = (list: GmlList, key: string): GmlList[] =>
  list.entries
    .filter(([other, value]) => other === key && typeof value !== 'string')
    .map(([, value]) => value as GmlList);
