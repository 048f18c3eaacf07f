import type { Span } from './diagnostic';
import { bareNameEnd, detach } from './text/names';
import { is, type Token, Type } from './tokens';

/** Every symbol, with its other spellings. Where one spelling starts another, the longer one is taken. */
const SYMBOLS: readonly (readonly [type: number, plain: string, ...variants: string[]])[] = [
  [Type.Arrow, '->', '-->', '→', '–>', '—>'],
  [Type.Arrow, '<-', '<--', '←', '<–', '<—'],
  [Type.Arrow, '<->', '<-->', '↔', '<–>', '<—>'],
  [Type.Arrow, '--', '---', '–', '—'],
  [Type.Arrow, '-|', '--|', '⊣'],
  [Type.Arrow, '|-', '|--'],
  [Type.Independent, '_||_', '⊥', '⫫', '⊥⊥', '⟂'],
  [Type.OpenAngle, '<', '⟨'],
  [Type.CloseAngle, '>', '⟩'],
  [Type.OpenBrace, '{'],
  [Type.CloseBrace, '}'],
  [Type.OpenBracket, '['],
  [Type.CloseBracket, ']'],
  [Type.Comma, ','],
  [Type.Colon, ':'],
  [Type.Semicolon, ';'],
  [Type.Equals, '='],
  [Type.Tilde, '~'],
  [Type.At, '@'],
  [Type.Bar, '|'],
  [Type.LineEnd, '\n', '\r', '\r\n'],
  [Type.Stray, '..'],
];

/** A trie of the spellings, by character code. */
interface Spelling {
  type: number;
  plain: string;
  readonly next: (Spelling | undefined)[];
}

const SPELLINGS: Spelling = { type: 0, plain: '', next: [] };
const WIDE_SLOTS = new Map<number, number>();
const slotOf = (code: number): number => (code < 128 ? code : (WIDE_SLOTS.get(code) ?? 0));
for (const [type, ...spellings] of SYMBOLS) {
  for (const spelling of spellings) {
    let node = SPELLINGS;
    for (const character of spelling) {
      const code = character.charCodeAt(0);
      if (slotOf(code) === 0) WIDE_SLOTS.set(code, 128 + WIDE_SLOTS.size);
      node = node.next[slotOf(code)] ??= { type: 0, plain: '', next: [] };
    }
    node.type = type;
    node.plain = spellings[0];
  }
}

const [SPACE, QUOTE, HASH, SLASH, BACKSLASH, LF, CR] = [32, 34, 35, 47, 92, 10, 13];
const BLANKS = /[^\S\r\n]+/y;
const REST_OF_LINE = /[^\r\n]*/y;
const NOT_ASCII = /[^\0-\x7f]/;
/** An attribute's value may be a signed number, or a sign alone. */
const SIGNED_VALUE = /[+-]?[\d.]+e[+-]\d+|[+-][\w.]*/iy;
const CIRCLE_ON_LEFT = /(?<=\s)o(?:->|--(?!>)|-o(?=\s|$))/y;
const CIRCLE_ON_RIGHT = /(?:<-|--)o(?=\s|$)/y;

/**
 * Gives the tokens of a text one at a time. Chevrotain's own lexer reads a whole text at once, but what `o` is
 * depends on the block, and recovery reads a line again.
 */
export class Scanner {
  readonly comments: Span[] = [];
  offset = 0;
  /** Whether `o` can be a mark on an edge. */
  circles = false;
  private readonly ascii: boolean;
  private lastCommentEnd: number | undefined;

  constructor(readonly text: string) {
    this.ascii = !NOT_ASCII.test(text);
  }

  /** `previous` is the token before it in the same statement. */
  next(previous: Token | undefined): Token {
    const { text } = this;
    for (;;) {
      const start = this.offset;
      if (start >= text.length) return this.take(Type.End, start, '');
      const code = text.charCodeAt(start);
      if (code === SPACE) {
        this.offset++;
        continue;
      }
      const token =
        (previous && this.inContext(previous)) ??
        this.name() ??
        this.symbol(previous) ??
        (code === QUOTE ? this.quoted(previous) : this.trivia(code));
      if (token) return token;
    }
  }

  private take(tokenTypeIdx: number, end: number, text: string): Token {
    const start = this.offset;
    this.offset = end;
    return { tokenTypeIdx, text, start, end };
  }

  private match(pattern: RegExp, type: number): Token | undefined {
    pattern.lastIndex = this.offset;
    if (!pattern.test(this.text)) return undefined;
    return this.take(type, pattern.lastIndex, this.text.slice(this.offset, pattern.lastIndex));
  }

  private inContext(previous: Token): Token | undefined {
    if (is(previous, Type.Equals)) return this.match(SIGNED_VALUE, Type.Name);
    if (!this.circles || !(is(previous, Type.Name) || is(previous, Type.CloseBrace))) return undefined;
    return this.match(CIRCLE_ON_LEFT, Type.Arrow) ?? this.match(CIRCLE_ON_RIGHT, Type.Arrow);
  }

  private name(): Token | undefined {
    const end = bareNameEnd(this.text, this.offset);
    if (end === this.offset) return undefined;
    return this.take(Type.Name, end, this.normalize(this.text.slice(this.offset, end)));
  }

  private normalize(name: string): string {
    return detach(this.ascii || !NOT_ASCII.test(name) ? name : name.normalize());
  }

  private symbol(previous: Token | undefined): Token | undefined {
    const { text, offset } = this;
    let found: Spelling | undefined;
    let end = offset;
    let node: Spelling | undefined = SPELLINGS;
    for (let i = offset; i < text.length; i++) {
      const slot = slotOf(text.charCodeAt(i));
      node = slot < node.next.length ? node.next[slot] : undefined;
      if (!node) break;
      if (node.type === 0) continue;
      found = node;
      end = i + 1;
    }
    if (!found) return undefined;
    const longDash = end === offset + 1 && found.plain === '--';
    if (longDash && previous?.end === offset && text[offset - 1] !== '"' && bareNameEnd(text, end) > end) {
      if (is(previous, Type.Name)) return this.take(Type.Stray, end, text[offset]);
    }
    return this.take(found.type, end, found.plain);
  }

  private quoted(previous: Token | undefined): Token {
    const { text, offset } = this;
    let end = offset + 1;
    let escapes = false;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (code === LF || code === CR) break;
      if (code === BACKSLASH && (text[end + 1] === '"' || text[end + 1] === '\\')) {
        escapes = true;
        end++;
      }
      if (code !== QUOTE) continue;
      if (end === offset + 1 && !is(previous, Type.Equals)) return this.take(Type.Stray, end + 1, '""');
      const written = text.slice(offset + 1, end);
      const name = escapes ? written.replace(/\\(["\\])/g, '$1') : written;
      return this.take(Type.Name, end + 1, this.normalize(name));
    }
    return this.take(Type.Unclosed, end, '"');
  }

  /** Skips blanks or a comment. Anything else is a token that no statement can hold. */
  private trivia(code: number): Token | undefined {
    const { text, offset } = this;
    if (this.match(BLANKS, Type.Stray)) return undefined;
    if (code === HASH || (code === SLASH && text[offset + 1] === '/')) {
      this.match(REST_OF_LINE, Type.Stray);
    } else if (text.startsWith('/*', offset)) {
      this.lastCommentEnd ??= text.lastIndexOf('*/');
      if (this.lastCommentEnd < offset + 2) return this.match(REST_OF_LINE, Type.Unclosed);
      this.offset = text.indexOf('*/', offset + 2) + 2;
    } else {
      const character = String.fromCodePoint(text.codePointAt(offset) ?? code);
      return this.take(Type.Stray, offset + character.length, character);
    }
    if (offset >= (this.comments.at(-1)?.end ?? 0)) this.comments.push({ start: offset, end: this.offset });
    return undefined;
  }
}
