import { EmbeddedActionsParser, type IToken, type TokenType } from 'chevrotain';
import { type Token, TOKENS as T } from './tokens';
import type * as Tree from './tree';

export type Parsed<Value> =
  | { readonly kind: 'parsed'; readonly value: Value }
  /** `index` is the token that does not fit, or the number of tokens if the statement stops short. */
  | { readonly kind: 'failed'; readonly index: number; readonly expected: string };

/** Fits Chevrotain to our tokens and messages, and holds the pieces that the grammar's rules share. */
export abstract class StatementParser extends EmbeddedActionsParser {
  /** Validation slows the start, so only a test asks for it. */
  constructor(validate: boolean) {
    super(Object.values(T), {
      maxLookahead: 1,
      skipValidations: !validate,
      errorMessageProvider: {
        buildMismatchTokenMessage: () => 'something else',
        buildNotAllInputParsedMessage: () => 'the end of the statement',
        buildNoViableAltMessage: ({ customUserDescription }) => customUserDescription ?? '',
        buildEarlyExitMessage: ({ customUserDescription }) => customUserDescription ?? '',
      },
    });
  }

  run<Value>(tokens: Token[], rule: () => Value): Parsed<Value> {
    this.input = tokens as unknown as IToken[];
    const value = rule.call(this);
    // A failed rule gives undefined, and one that stops early leaves tokens. `errors` makes a copy on each read.
    if (value !== undefined && this.LA(0) === (tokens[tokens.length - 1] as unknown)) {
      return { kind: 'parsed', value };
    }
    const [{ token, message }] = this.errors;
    const index = tokens.indexOf(token as unknown as Token);
    return { kind: 'failed', index: index < 0 ? tokens.length : index, expected: message };
  }

  /** `index` tells apart the uses of one token type within a rule. */
  protected word<Text extends string>(type: TokenType, expected?: string, index = 0): Tree.Word<Text> {
    return this.consume(
      index,
      type,
      expected ? { ERR_MSG: expected } : undefined,
    ) as unknown as Tree.Word<Text>;
  }

  protected optional(index: number, type: TokenType): Tree.Word | undefined {
    return this.option(index, () => this.word(type));
  }

  /** Where the next token starts, and where the last one ended. Neither exists while the grammar is recorded. */
  protected nextStart(): number {
    return this.RECORDING_PHASE ? 0 : (this.LA(1) as unknown as Token).start;
  }

  protected lastEnd(): number {
    return this.RECORDING_PHASE ? 0 : (this.LA(0) as unknown as Token).end;
  }

  protected commaList<Item>(item: () => Item, least: 0 | 1, expected?: string): Item[] {
    const items: Item[] = [];
    const list = { SEP: T.Comma, ERR_MSG: expected, DEF: () => void items.push(item()) };
    if (least === 0) this.MANY_SEP(list);
    else this.AT_LEAST_ONE_SEP(list);
    // A list that grew keeps spare room, several times what a short one needs.
    return items.slice();
  }

  protected braced<Item>(item: () => Item): Tree.Group<Item> {
    const { start } = this.word(T.OpenBrace, 'a set in braces, such as {a, b}');
    const items = this.commaList(item, 0);
    return { start, end: this.word(T.CloseBrace, 'a comma or ‘}’').end, items, braced: true };
  }
}
