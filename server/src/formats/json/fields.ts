/** Checked access to JSON, where a fault is named by its path. */
import { checkLimit, ImportError } from '../import/reader';

export type Fields = Readonly<Record<string, unknown>>;

export function parseJson(text: string): unknown {
  // `JSON.parse` would spend a gigabyte on a file of brackets.
  for (let at = 0, depth = 0, quoted = false; at < text.length; at++) {
    const sign = text[at];
    if (sign === '"') quoted = !quoted;
    else if (quoted) at += sign === '\\' ? 1 : 0;
    else if (sign === '[' || sign === '{') checkLimit('nesting', ++depth);
    else if (sign === ']' || sign === '}') depth--;
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new ImportError(`it is not valid JSON: ${(error as Error).message}`);
  }
}

export const expected = (at: string, what: string): ImportError => new ImportError(`${at} must be ${what}`);

export function fields(value: unknown, at: string): Fields {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw expected(at, 'an object');
  return value as Fields;
}

export function list<Item>(value: unknown, at: string, read: (item: unknown, at: string) => Item): Item[] {
  if (!Array.isArray(value)) throw expected(at, 'a list');
  return value.map((item, i) => read(item, `${at}[${i}]`));
}
