const DOT = 46;
const UNDERSCORE = 95;
const ASCII_NAME = Uint8Array.from({ length: 128 }, (_, code) => +/[\w.']/.test(String.fromCharCode(code)));
const LETTER = /[\p{L}\p{M}\p{N}]/uy;

/** A graph of one of these names would read as the start of a claim. */
const CLAIM_OPENER = /^(not|invariant|adjust)$/i;

/** Where the bare name that starts at `start` ends: at `start` itself if there is none. */
export function bareNameEnd(text: string, start: number): number {
  let end = start;
  while (end < text.length) {
    const code = text.charCodeAt(end);
    if (code < 128) {
      if (ASCII_NAME[code] === 0) break;
      if (code === DOT && text.startsWith('..', end)) break;
      if (code === UNDERSCORE && text[end + 1] === '|' && text.startsWith('_||_', end)) break;
      end++;
    } else {
      LETTER.lastIndex = end;
      if (!LETTER.test(text)) break;
      end = LETTER.lastIndex;
    }
  }
  return end;
}

/** A string literal. It cannot hold a line break, so each becomes a space. */
export const quote = (text: string): string =>
  `"${text.replace(/["\\]/g, '\\$&').replace(/\r\n?|\n/g, ' ')}"`;

/** The name as source text: bare if it reads as that one name wherever it stands, and otherwise quoted. */
export const formatName = (name: string): string =>
  name !== '' && bareNameEnd(name, 0) === name.length && !CLAIM_OPENER.test(name) ? name : quote(name);

export const formatTarget = (names: readonly string[]): string => `<${names.map(formatName).join(',')}>`;

/** In V8 a slice of 13 characters or more keeps its whole text alive, and names outlive many versions of a file. */
export function detach(name: string): string {
  return name.length < 13 ? name : ` ${name}`.slice(1);
}
