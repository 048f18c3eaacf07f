import { ImportError, type ImportWarning } from './reader';
import { listed } from '../../base/wording';

/** As `\s` matches. */
export const isSpace = (code: number): boolean =>
  code === 32 || (code >= 9 && code <= 13) || (code > 127 && /\s/.test(String.fromCharCode(code)));

/** A `\r` stands for the `\n` in a script's string. */
const REST_OF_LINE = /[^\r\n]*/y;

/** A place in a text, always past any spaces and comments. Every pattern given to it must be sticky. */
export class TextCursor {
  at = 0;
  /** Where the last thing that was taken ends. */
  end = 0;

  constructor(
    readonly text: string,
    private readonly lineComments: readonly string[],
  ) {
    this.moveTo(0);
  }

  get done(): boolean {
    return this.at >= this.text.length;
  }

  get next(): string {
    return this.text.charAt(this.at);
  }

  moveTo(end: number): void {
    this.at = this.end = end;
    do while (isSpace(this.text.charCodeAt(this.at))) this.at++;
    while (this.skipComment());
  }

  peek(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    return pattern.test(this.text) ? this.text.slice(this.at, pattern.lastIndex) : undefined;
  }

  take(pattern: RegExp): string | undefined {
    const found = this.peek(pattern);
    if (found !== undefined) this.moveTo(this.at + found.length);
    return found;
  }

  accept(symbol: string): boolean {
    const found = this.text[this.at] === symbol[0] && this.text.startsWith(symbol, this.at);
    if (found) this.moveTo(this.at + symbol.length);
    return found;
  }

  expected(what: string, advice?: string): never {
    const found = this.done ? 'the file ends' : `found \`${this.peek(/\S{1,20}/uy)}\``;
    const message = `expected ${what}, but ${found}${advice ? `: ${advice}` : ''}`;
    return this.fail(message, this.done ? this.end : this.at);
  }

  fail(message: string, at = this.at): never {
    throw new ImportError(message, lineAt(this.text, at));
  }

  private skipComment(): boolean {
    const { text, at, next } = this;
    if (next !== '/' && next !== '#') return false;
    if (text.startsWith('/*', at)) {
      const close = text.indexOf('*/', at + 2);
      if (close < 0) this.fail('this comment is never closed: add `*/`');
      this.at = close + 2;
    } else if (this.lineComments.some((start) => text.startsWith(start, at))) {
      this.at += this.peek(REST_OF_LINE)!.length;
    }
    return this.at > at;
  }
}

export function countLines(text: string, start = 0, end = text.length): number {
  let count = 0;
  for (let at = start; at < end; at++) if (text[at] === '\n') count++;
  return count;
}

export const lineAt = (text: string, offset: number): number => countLines(text, 0, offset) + 1;

/** The next match with a first group. The pattern's other branches step over comments. */
export function nextMatch(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  let match;
  do match = pattern.exec(text);
  while (match && !match[1]);
  return match;
}

const LONGEST_EXAMPLE = 100;

/** Gathers warnings, so that each cause is given once, with a few examples and its first line. */
export class Remarks {
  private readonly causes = new Map<string, { examples: Set<string>; at?: number }>();

  constructor(private readonly text: string) {}

  /** The examples replace `%s` in the message. `at` is an offset in the text. */
  add(message: string, whole = '', at?: number): void {
    const example = whole.length > LONGEST_EXAMPLE ? `${whole.slice(0, LONGEST_EXAMPLE)}…` : whole;
    const known = this.causes.get(message);
    if (known) known.examples.add(example);
    else this.causes.set(message, { examples: new Set([example]), at });
  }

  warnings(): ImportWarning[] {
    return Array.from(this.causes, ([message, { examples, at }]) => {
      const quoted = Array.from(examples, (example) => `\`${example}\``);
      return {
        message: message.replace('%s', () => listed(quoted, 6)),
        ...(at !== undefined && { line: lineAt(this.text, at) }),
      };
    });
  }
}
