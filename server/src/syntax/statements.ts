import { BLOCK_WORDS, joinsClaim, openerOf, readsFile, startsData, wordOf } from './keywords';
import { startsLayout } from './layout-lines';
import { LIMITS } from './limits/limits';
import type { Scanner } from './scanner';
import { CLOSERS, is, type Token, Type } from './tokens';

/** What a list in brackets can hold. Braces in a claim can also hold targets. */
const LIST_CONTENT = new Set([
  ...[Type.Name, Type.Comma, Type.Equals, Type.Stray, Type.At],
  ...[Type.CloseBrace, Type.CloseAngle, Type.CloseBracket],
]);
const REST_OF_ATTRIBUTES = /[^[\]{}]{0,500}\]/y;

/**
 * Cuts the tokens into statements, so that the grammar never sees a line end and an error costs one statement.
 * A block's header, up to its `{`, is one statement and its `}` is another.
 */
export class StatementReader {
  inBlock = false;
  /** The brackets that the last statement left open, outermost first. */
  open: Token[] = [];
  private readonly tokens: Token[] = [];

  constructor(private readonly scanner: Scanner) {}

  /** The tokens of the next statement: none at the end of the text. The next call overwrites the list. */
  read(): Token[] {
    const { scanner, tokens } = this;
    // Setting the length would give up the list's storage.
    while (tokens.length > 0) tokens.pop();
    if (this.open.length > 0) this.open = [];
    let last: Token | undefined;
    /** Where the current line starts among the tokens, and the brackets open there, if it is not the first. */
    let line: { index: number; open: Token[] } | undefined;
    for (;;) {
      const token = scanner.next(last);
      const type = token.tokenTypeIdx;
      if (type === Type.End) return tokens;
      if (type === Type.LineEnd || type === Type.Semicolon) {
        if (!last) continue;
        if (type === Type.LineEnd) {
          if (!this.goesOn(tokens, last)) return tokens;
          line = { index: tokens.length, open: this.open.slice() };
          continue;
        }
        if (!is(this.open.at(-1), Type.OpenBrace) && !this.amidAttributes()) return tokens;
      }
      if (line && this.startsAfresh(tokens, line.index, line.open, token)) {
        scanner.offset = (tokens[line.index] ?? token).start;
        this.open = line.open;
        return tokens.slice(0, line.index);
      }
      const place = type === Type.Name || type === Type.Arrow ? 'inside' : this.bracket(tokens, token);
      if (place === 'outside') {
        scanner.offset = token.start;
        return tokens;
      }
      tokens.push((last = token));
      if (place === 'last') return tokens;
    }
  }

  /** Whether a `[` is open and soon closed, so that a `;` here stands for a comma, as in DOT. */
  private amidAttributes(): boolean {
    REST_OF_ATTRIBUTES.lastIndex = this.scanner.offset;
    return is(this.open.at(-1), Type.OpenBracket) && REST_OF_ATTRIBUTES.test(this.scanner.text);
  }

  /** Keeps track of the open brackets, and says where the token stands in the statement. */
  private bracket(tokens: Token[], token: Token): 'inside' | 'last' | 'outside' {
    const { open } = this;
    if (is(token, Type.OpenBrace) && open.length === 0 && this.isHeader(tokens)) return 'last';
    if (CLOSERS.has(token.tokenTypeIdx)) {
      if (open.push(token) > LIMITS.nesting) return 'last';
    } else if (
      open.length > 0 &&
      CLOSERS.get(open[open.length - 1].tokenTypeIdx)?.type === token.tokenTypeIdx
    ) {
      open.pop();
      const item = tokens.at(-2);
      if (is(tokens.at(-1), Type.Comma) && (is(item, Type.Name) || is(item, Type.CloseAngle))) tokens.pop();
    } else if (is(token, Type.CloseBrace)) {
      const group = open.findLastIndex((bracket) => is(bracket, Type.OpenBrace));
      if (group >= 0) open.length = group;
      else return tokens.length === 0 ? 'last' : 'outside';
    }
    return 'inside';
  }

  /** Outside a block, any words before a `{` are taken for a header, so that a misspelt one is one error. */
  private isHeader(tokens: readonly Token[]): boolean {
    if (tokens.length === 0 || !is(tokens[0], Type.Name)) return false;
    if (startsLayout(tokens)) return true;
    const opener = openerOf(tokens[0], tokens[0]);
    if (opener === undefined ? this.inBlock : opener !== Type.Block) return false;
    // From the end, so that a statement with many groups is not gone through for each.
    return !tokens.findLast((token) => !is(token, Type.Name) && !is(token, Type.Stray));
  }

  private goesOn(tokens: readonly Token[], last: Token): boolean {
    if (is(last, Type.Unclosed)) return false;
    if (this.open.length > 0 || is(last, Type.Arrow) || is(last, Type.Comma)) return true;
    if (tokens.length > 1 && !is(tokens[1], Type.Name)) return false;
    const mayOpen = BLOCK_WORDS.includes(wordOf(tokens[0])) || startsLayout(tokens);
    return mayOpen && !readsFile(tokens) && this.isHeader(tokens) && this.blockFollows(tokens);
  }

  /** Whether the next line opens a block. After a lone `graph`, `{a, b} -> c` does not: that was a node. */
  private blockFollows(header: readonly Token[]): boolean {
    const { scanner } = this;
    const { offset } = scanner;
    const skip = (...types: number[]): Token => {
      let token;
      do token = scanner.next(undefined);
      while (types.includes(token.tokenTypeIdx));
      return token;
    };
    let follows = is(skip(Type.LineEnd), Type.OpenBrace);
    if (follows && header.length === 1 && startsLayout(header)) {
      // A line of a layout starts with two words, which no group holds.
      follows = is(skip(Type.LineEnd), Type.Name) && is(skip(), Type.Name);
    } else if (follows && header.length === 1) {
      const isGroup =
        is(skip(Type.LineEnd, Type.Name, Type.Comma), Type.CloseBrace) && is(skip(), Type.Arrow);
      follows = !isGroup && !this.inBlock;
    }
    // Staying before the `{` keeps a run of blank lines from being read once for each of them.
    scanner.offset = offset;
    if (follows) scanner.offset = skip(Type.LineEnd).start;
    return follows;
  }

  /** Whether a line that would go on with an unfinished statement is plainly a statement of its own. */
  private startsAfresh(
    tokens: readonly Token[],
    index: number,
    open: readonly Token[],
    token: Token,
  ): boolean {
    const first = tokens.length === index + 1 && tokens[index];
    const opener = first ? openerOf(first, token) : undefined;
    // In `outcome under <a>` or `outcome in sample`, a claim ends with a node that is named like a role.
    if (opener !== undefined) return opener !== Type.Role || !joinsClaim(tokens[0], token);
    // Only a path tells: in `data under <a>`, a claim's list of nodes ends.
    if (first && startsData(first, token) && wordOf(token) === '') return true;
    const innermost = this.open.at(-1);
    if (!innermost || !open.includes(innermost) || LIST_CONTENT.has(token.tokenTypeIdx)) return false;
    if (is(token, Type.Semicolon)) return !is(innermost, Type.OpenBracket);
    return !(is(token, Type.OpenAngle) && is(innermost, Type.OpenBrace));
  }
}
