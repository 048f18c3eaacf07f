// Text to syntax tree: `scanner` makes tokens, `statements` groups them, `keywords` marks them and `grammar` reads each
// statement. `explain/` words the errors.
import { compact } from './compact';
import type { Diagnostic, Span } from './diagnostic';
import { EarlierBlocks, type ParsedText } from './earlier';
import { meantAsData } from './explain/data';
import { explain } from './explain/explain';
import { insert, replace } from './fixes';
import { parseLine, parseUnderClause } from './grammar';
import { markKeywords, wordOf } from './keywords';
import { opensLayout, readLayoutHeader, readLayoutLine } from './layout-lines';
import { limitError, LIMITS } from './limits/limits';
import { endOfLine, lineEndOf, marginAt } from './text/lines';
import { oversize } from './limits/oversize';
import { Scanner } from './scanner';
import { StatementReader } from './statements';
import { SKIPPED, syntaxError } from './syntax-error';
import { Tally } from './limits/tally';
import { is, type Token, Type } from './tokens';
import type {
  Block,
  BlockKeyword,
  Digest,
  Header,
  InvalidStatement,
  LayoutBlock,
  LayoutHeader,
  LayoutLine,
  Statement,
  Tree,
  Under,
  Word,
} from './tree';
import { isClaim, spanOf } from './tree';

interface OpenBlock {
  readonly header: Header;
  readonly statements: Statement[];
  readonly broken: boolean;
}

interface OpenLayout {
  readonly header: LayoutHeader;
  readonly lines: LayoutLine[];
  broken: boolean;
  /** Where it ends if its `}` turns out to be missing, and how many errors came before. */
  stray?: { readonly start: number; readonly errors: number };
}

/** The tree is the same with or without `earlier`, which only saves work. */
export const parse = (text: string, earlier?: ParsedText): Tree =>
  new FileParser(new Scanner(text), earlier && new EarlierBlocks(earlier)).parse();

/** Reads what follows `under` in a claim. */
export function parseUnder(text: string): Under | Diagnostic {
  const reader = new StatementReader(new Scanner(text));
  const tokens = [{ tokenTypeIdx: Type.Under, text: 'under', start: 0, end: 0 }].concat(reader.read());
  if (tokens.length === 1)
    return syntaxError(tokens[0], 'expected a setting, a mode or targets such as <a>, <b>', SKIPPED);
  markKeywords(tokens);
  const parsed = parseUnderClause(tokens);
  if (parsed.kind === 'failed') return explain({ text, tokens, open: reader.open, ...parsed });
  const [extra] = reader.read();
  return extra ? syntaxError(extra, 'expected a comma between targets', SKIPPED) : parsed.value;
}

/** Puts statements into their blocks, and recovers from each error at the next statement. */
class FileParser {
  private readonly items: (Block | Statement)[] = [];
  private readonly layouts: LayoutBlock[] = [];
  private readonly diagnostics: Diagnostic[] = [];
  private readonly tally = new Tally(this.items);
  private readonly text: string;
  private readonly reader: StatementReader;
  private block: OpenBlock | undefined;
  private layout: OpenLayout | undefined;
  private lineEnd: string | undefined;

  constructor(
    private readonly scanner: Scanner,
    private readonly earlier?: EarlierBlocks,
  ) {
    this.text = scanner.text;
    this.reader = new StatementReader(scanner);
  }

  /** The statements of a block without errors. */
  bodyOf(header: Header): Statement[] {
    const statements: Statement[] = [];
    this.scanner.offset = header.end;
    this.enter({ header, statements, broken: false });
    while (this.block) this.take(this.reader.read());
    return statements;
  }

  parse(): Tree {
    const size = oversize(this.text);
    const limit = size ? undefined : this.readAll();
    const refusal = size ?? this.tally.refusal;
    // Making sense of what was read would only put off the refusal.
    if (refusal) return { items: [], layouts: [], comments: [], diagnostics: [refusal], truncated: true };
    if (limit) this.diagnostics.push(limit);
    this.endUnclosed(limit !== undefined);
    const { items, layouts, diagnostics } = this;
    return { items, layouts, comments: this.scanner.comments, diagnostics, truncated: limit !== undefined };
  }

  /** Returns an error if the limit on nesting or on syntax errors stopped the reading. */
  private readAll(): Diagnostic | undefined {
    const { reader, tally } = this;
    for (
      let tokens = reader.read();
      (tokens.length > 0 || this.layout) && !tally.refusal;
      tokens = reader.read()
    ) {
      if (tokens.length === 0) {
        this.endUnclosedLayout(this.text.length);
        continue;
      }
      if (reader.open.length > LIMITS.nesting)
        return limitError(spanOf(tokens[tokens.length - 1]), LIMITS.nesting, 'open brackets');
      if (this.diagnostics.length >= LIMITS.syntaxErrors) {
        return limitError(spanOf(tokens[0]), LIMITS.syntaxErrors, 'syntax errors: the rest is not read');
      }
      this.take(tokens);
    }
    return undefined;
  }

  private take(tokens: Token[]): void {
    if (this.layout) return this.takeInLayout(this.layout, tokens);
    if (is(tokens[0], Type.CloseBrace)) return this.close(tokens[0]);
    if (this.reader.open.length === 0 && opensLayout(tokens)) return this.openLayout(tokens);
    markKeywords(tokens);
    const parsed = parseLine(tokens);
    if (parsed.kind === 'parsed') {
      if (parsed.value.kind === 'header' && parsed.value.from) this.addBodiless(parsed.value, false);
      else if (parsed.value.kind === 'header') this.open(parsed.value, false);
      else if (parsed.value.kind === 'data')
        this.add({ ...parsed.value, path: this.pathAt(parsed.value.path) });
      else this.add(parsed.value);
      return;
    }
    const { open } = this.reader;
    this.diagnostics.push(explain({ text: this.text, tokens, open, ...parsed }));
    const opensBlock = is(tokens.at(-1), Type.OpenBrace) && open.length === 0;
    const lacksBrace =
      is(tokens[0], Type.Block) && !this.block && !tokens.some((each) => is(each, Type.Arrow));
    if (is(tokens[2], Type.From) && !opensBlock) this.addBodiless(guessHeader(tokens), true);
    else if (opensBlock || lacksBrace) this.open(guessHeader(tokens), true);
    else this.add(invalidStatement(tokens));
  }

  private openLayout(tokens: readonly Token[]): void {
    this.endUnclosed(false);
    const { header, error } = readLayoutHeader(tokens);
    if (error) this.diagnostics.push(error);
    this.tally.countLayout(header);
    this.layout = { header, lines: [], broken: error !== undefined };
    this.reader.inBlock = true;
  }

  private takeInLayout(layout: OpenLayout, tokens: readonly Token[]): void {
    const [{ start, end }] = tokens;
    if (is(tokens[0], Type.CloseBrace)) return this.endLayout(layout, end);
    if (is(tokens.at(-1), Type.OpenBrace) && this.reader.open.length === 0)
      return this.endUnclosedLayout(start);
    const line = readLayoutLine(tokens);
    if ('kind' in line) return void layout.lines.push(line);
    layout.broken = true;
    // An indented name alone is a position that is being typed, and must not become a node.
    if (tokens.length > 1 || !indentation(this.text, start))
      layout.stray ??= { start, errors: this.diagnostics.length };
    this.diagnostics.push(line);
  }

  private endLayout({ header, lines, broken }: OpenLayout, end: number): void {
    this.layouts.push({ start: header.start, end, header, lines, broken });
    this.layout = undefined;
    this.reader.inBlock = false;
  }

  /** What follows its last line is read again, so that a missing `}` swallows no edge or claim. */
  private endUnclosedLayout(next: number): void {
    const { header, lines, stray = { start: next, errors: this.diagnostics.length } } = this.layout!;
    const own = lines.filter(({ start }) => start < stray.start);
    const { end } = own.at(-1) ?? header;
    this.endLayout({ header, lines: own, broken: true }, end);
    this.diagnostics.length = stray.errors;
    this.scanner.offset = stray.start;
    this.reportUnclosed(header, end, 'The layout is taken to end at its last position, tier or direction.');
  }

  /** Unlike a name, a path keeps its backslashes and its Unicode form, since the file system tells them apart. */
  private pathAt({ start, end }: Word): Word {
    return { start, end, text: this.text.slice(start + 1, end - 1).replaceAll('\\"', '"') };
  }

  private add(statement: Statement): void {
    const list = this.block?.statements ?? this.items;
    list.push(statement.kind === 'declaration' ? compact(statement, this.text) : statement);
    this.tally.count(statement);
  }

  /** A `from` statement is a block with nothing in it. */
  private addBodiless(written: Header, broken: boolean): void {
    this.endUnclosed(false);
    const { start, end, from } = written;
    const header = from ? { ...written, from: { ...from, path: this.pathAt(from.path) } } : written;
    this.tally.count(header);
    this.items.push({
      kind: 'block',
      start,
      end,
      header,
      statements: [],
      digest: undefined,
      broken,
      endUnknown: false,
    });
  }

  private open(header: Header, broken: boolean): void {
    this.endUnclosed(false);
    this.tally.count(header);
    const { scanner } = this;
    const same = broken ? undefined : this.earlier?.find(this.text, header);
    if (!same || this.diagnostics.length >= LIMITS.syntaxErrors) {
      return this.enter({ header, statements: [], broken });
    }
    this.items.push(new DeferredBlock(scanner, header, same.end, same.digest));
    for (const comment of same.comments) scanner.comments.push(comment);
    scanner.offset = same.end;
  }

  private enter(block: OpenBlock | undefined): void {
    this.block = block;
    this.tally.enter(block?.statements);
    this.reader.inBlock = block !== undefined;
    this.scanner.circles = block?.header.keyword.text === 'pag';
  }

  private close(brace: Token): void {
    if (this.block) return this.end(this.block, brace.end, false);
    const fix = replace('Delete it', brace, '');
    this.diagnostics.push(syntaxError(brace, 'this ‘}’ closes nothing', 'No block is open here.', fix));
    this.items.push(invalidStatement([brace]));
  }

  private end({ header, statements, broken }: OpenBlock, end: number, endUnknown: boolean): void {
    const digest = broken ? undefined : digestOf(statements);
    const { start } = header;
    this.items.push({ kind: 'block', start, end, header, statements, digest, broken, endUnknown });
    this.enter(undefined);
  }

  /** A block with no `}` ends at its first claim, or where the indentation returns to its header's. */
  private endUnclosed(quietly: boolean): void {
    if (!this.block) return;
    const { header, statements, broken } = this.block;
    const margin = indentation(this.text, header.start) ?? 0;
    const atMargin = ({ start }: Statement): boolean => (indentation(this.text, start) ?? Infinity) <= margin;
    const indented = statements.length > 0 && !atMargin(statements[0]);
    const cut = statements.findIndex(
      (each) => isClaim(each) || each.kind === 'data' || (indented && atMargin(each)),
    );
    const outside = cut < 0 ? [] : statements.splice(cut);
    const { end } = statements.at(-1) ?? header;
    this.end({ header, statements, broken: true }, end, !indented);
    for (const statement of outside) this.items.push(statement);
    // An error inside it may well have swallowed the `}`.
    if (quietly || broken || statements.some((each) => each.kind === 'invalid')) return;
    this.reportUnclosed(header, end, 'No verdict is given until it is clear where the block ends.');
  }

  private reportUnclosed(header: Span, end: number, hint: string): void {
    const brace = { start: header.end - 1, end: header.end };
    this.lineEnd ??= lineEndOf(this.text);
    const fix = insert('Add }', endOfLine(this.text, end) ?? end, `${this.lineEnd}}`);
    this.diagnostics.push(syntaxError(brace, 'this block is never closed: ‘}’ is missing', hint, fix));
  }
}

/** A block that was parsed before an edit. Most are never looked into before the next one. */
class DeferredBlock implements Block {
  readonly kind = 'block';
  readonly start: number;
  readonly broken = false;
  readonly endUnknown = false;
  private parsed: readonly Statement[] | undefined;

  constructor(
    private readonly scanner: Scanner,
    readonly header: Header,
    readonly end: number,
    readonly digest: Digest,
  ) {
    this.start = header.start;
  }

  get statements(): readonly Statement[] {
    return (this.parsed ??= new FileParser(this.scanner).bodyOf(this.header));
  }
}

function digestOf(statements: readonly Statement[]): Digest | undefined {
  let hasInterventions = false;
  for (const { kind } of statements) {
    if (kind === 'invalid' || kind === 'claim' || kind === 'data') return undefined;
    hasInterventions ||= kind === 'intervention';
  }
  return { hasInterventions };
}

/** How far in its line a statement starts, unless other text stands before it. */
export const indentation = (text: string, start: number): number | undefined => marginAt(text, start)?.length;

function guessHeader(tokens: readonly Token[]): Header {
  const [first, second] = tokens;
  const guess = wordOf(first).startsWith('set') ? 'setting' : 'graph';
  const keyword = {
    ...spanOf(first),
    text: is(first, Type.Block) ? (first.text as BlockKeyword) : guess,
  } as const;
  // In `Chain {`, the keyword is what is missing.
  const isNamed = is(first, Type.Name) && (is(second, Type.OpenBrace) || wordOf(second) === 'extends');
  const name = isNamed ? first : is(second, Type.Name) ? second : undefined;
  return { kind: 'header', ...spanOf(first, tokens.at(-1)), keyword, name, parent: undefined };
}

function invalidStatement(tokens: readonly Token[]): InvalidStatement {
  const has = (...types: number[]): boolean => tokens.some((token) => types.includes(token.tokenTypeIdx));
  const names = tokens.filter((token) => is(token, Type.Name) || is(token, Type.GraphName));
  let subject: InvalidStatement['subject'] = 'unknown';
  if (has(Type.Claim)) subject = tokens[0].text === 'assert' ? 'assert' : 'check';
  else if (meantAsData(tokens)) subject = 'data';
  else if (has(Type.Tilde, Type.Independent)) subject = 'unknown';
  else if (has(Type.Intervene) || wordOf(tokens[0]).startsWith('interv')) subject = 'experiment';
  else if (has(Type.Arrow, Type.Role)) subject = 'edge';
  else if (has(Type.OpenAngle)) subject = 'experiment';
  return { kind: 'invalid', ...spanOf(tokens[0], tokens.at(-1)), subject, names };
}
