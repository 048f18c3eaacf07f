import type { EndMark } from '../../protocol/edges';
import { ImportError } from '../import/reader';
import { countLines, isSpace } from '../import/text-cursor';

export interface Token {
  readonly kind: 'bare' | 'quoted' | 'arrow' | 'end' | '{' | '}' | '[' | ']' | '=' | ',';
  readonly text: string;
  readonly line: number;
  /** What parts it from the token before. A `;` counts as a line break. */
  readonly gap: 'none' | 'space' | 'break';
}

/** The mark that the first or last sign of an arrow stands for. */
export const markOf = (sign: string): EndMark => (sign === '-' ? 'tail' : sign === '@' ? 'circle' : 'arrow');

// To DAGitty, `a<--b` and `a---b` are edges to a node `-b`.
const ARROW = /<-[>@]|@-[>@-]|--@|<-|->|--/y;
const BARE = /-?[\p{L}\p{M}\p{N}_.][\p{L}\p{M}\p{N}_.']*/uy;
const DOUBLE_QUOTED = /(?:[^"\\\n]|\\["\n]|\\(?!["\n]))*"/y;
const SINGLE_QUOTED = /(?:[^'\\\n]|\\["\n]|\\(?!["\n]))*'/y;
const COMMENT = /(?:#|\/\/)[^\n\r]*|\/\*[^]*?\*\//y;

/** Reads one token ahead. A `\r` is a line break that the file spells `\n`, so it starts no new line there. */
export class Scanner {
  token: Token;

  constructor(
    private readonly text: string,
    /** Just after `token`. */
    public offset: number,
    private line: number,
  ) {
    this.token = this.scan();
  }

  take(): Token {
    const taken = this.token;
    this.token = this.scan();
    return taken;
  }

  at(kind: Token['kind']): boolean {
    return this.token.kind === kind;
  }

  private match(pattern: RegExp): string | undefined {
    const start = (pattern.lastIndex = this.offset);
    if (!pattern.test(this.text)) return undefined;
    return this.text.slice(start, (this.offset = pattern.lastIndex));
  }

  private skipGap(): Token['gap'] {
    const { text } = this;
    let gap: Token['gap'] = 'none';
    for (;;) {
      const sign = text[this.offset];
      const comment = sign === '#' || sign === '/' ? this.match(COMMENT) : undefined;
      if (comment) this.line += countLines(comment);
      else if (sign === ';' || isSpace(text.charCodeAt(this.offset))) this.offset++;
      else return gap;
      if (sign === '\n') this.line++;
      const breaks = comment ? /[\n\r;]/.test(comment) : sign === '\n' || sign === '\r' || sign === ';';
      if (gap !== 'break') gap = breaks ? 'break' : 'space';
    }
  }

  private scan(): Token {
    const gap = this.skipGap();
    const { line } = this;
    const bare = this.match(BARE);
    if (bare) return { kind: 'bare', text: bare, line, gap };
    const arrow = this.match(ARROW);
    if (arrow) return { kind: 'arrow', text: arrow, line, gap };
    if (this.offset === this.text.length) return { kind: 'end', text: '', line, gap };
    const text = String.fromCodePoint(this.text.codePointAt(this.offset) ?? 0);
    this.offset++;
    if ('{}[]=,'.includes(text)) return { kind: text as Token['kind'], text, line, gap };
    if (text === '"' || text === "'") return { kind: 'quoted', text: this.quoted(text), line, gap };
    const fix = /[-<>@–—→←↔]/.test(text)
      ? 'an edge is `->`, `<-`, `<->` or `--`, with `@` for a circle, and a name that holds it needs double quotes'
      : 'a name that holds it needs straight double quotes';
    throw new ImportError(`unexpected \`${text}\`: ${fix}`, line);
  }

  /** A backslash escapes a double quote or a line break, and is otherwise itself. */
  private quoted(quote: string): string {
    const body = this.match(quote === '"' ? DOUBLE_QUOTED : SINGLE_QUOTED);
    if (!body) throw new ImportError('a quote is not closed on its line', this.line);
    this.line += countLines(body);
    return body.slice(0, -1).replace(/\\\n|\\(")/g, '$1');
  }
}
