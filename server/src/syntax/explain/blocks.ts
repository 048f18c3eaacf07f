// Slips in the line that opens a block.
import type { Diagnostic, Edit, Fix, Span } from '../diagnostic';
import { excerpt, insert, insertion, replace } from '../fixes';
import { BLOCK_WORDS, wordOf } from '../keywords';
import { Scanner } from '../scanner';
import { StatementReader } from '../statements';
import { SKIPPED, syntaxError } from '../syntax-error';
import { endOfLine, lineEndOf, marginAt } from '../text/lines';
import { quote } from '../text/names';
import { Speller } from '../text/suggest';
import { is, type Token, Type } from '../tokens';
import { spanOf } from '../tree';
import { edit, type Failure, isBare, isSign, matchAt, shown, source } from './failure';
import { REACH } from './nearby';
import { meantOpener } from './vocabulary';

const BLOCKS = 'A block starts with graph, mag, cpdag, pag or setting, and then its name.';
/** Names in braces, with no edge among them. */
const GROUP = /\{[^{}<>;[\r\n-]{0,500}\}/y;

export function blockSlip(failure: Failure): Diagnostic | undefined {
  const { text, tokens } = failure;
  if (is(tokens[0], Type.Arrow)) return braceOfGroup(failure);
  if (is(tokens[0], Type.OpenBrace)) return missingHeader(failure);
  const brace = tokens.findIndex((token) => is(token, Type.OpenBrace));
  const head = tokens.slice(0, Math.max(0, brace));
  const sign = isSign(head.at(-1), ':=') ? head.pop() : undefined;
  const isHeader =
    head.length > 0 && head.slice(1).every((token) => !isSign(token, ',<[') && !is(token, Type.Arrow));
  if (!isHeader) return is(tokens[0], Type.Block) ? missingBrace(failure) : undefined;
  if (is(tokens[0], Type.Block) && sign) {
    const fix = replace('Delete it', { start: head.at(-1)!.end, end: tokens[brace].start }, ' ');
    return syntaxError(sign, `a block’s ‘{’ follows its name with no ${shown(text, sign)}`, BLOCKS, fix);
  }
  if (is(tokens[0], Type.Block)) return wrongExtends(failure, head);
  if (
    !is(tokens[0], Type.Name) ||
    head.slice(1).some((token) => !is(token, Type.Name) && !is(token, Type.Stray))
  )
    return undefined;
  const meant = meantOpener(head[0])?.keyword;
  const keyword = meant === 'layout' || BLOCK_WORDS.includes(meant ?? '') ? meant : undefined;
  const group = matchAt(text, tokens[brace].start, GROUP);
  const isOperand =
    group &&
    ((meant && !keyword) || wordOf(head[0]) === 'do' || matchAt(text, group.end, /[ \t]*(?:<?-|_\|)/y));
  if (isOperand || (brace < tokens.length - 1 && !sign)) return undefined;
  return missingKeyword(failure, head, tokens[brace], keyword);
}

function missingKeyword(
  { text }: Failure,
  head: Token[],
  brace: Token,
  meant: string | undefined,
): Diagnostic {
  const [first] = head;
  const parent = head.findIndex((token) => wordOf(token) === 'extends');
  const words = parent > 0 ? head.slice(0, parent) : head;
  const span = spanOf(first, words.at(-1));
  const onlyExperiments = matchAt(
    text,
    brace.end,
    /(?:[\s;]*intervene\b[^\r\n;{}]{0,500}(?=[\r\n;}])){1,50}[\s;]*\}/y,
  );
  const kind = onlyExperiments && parent < 0 ? 'setting' : 'graph';
  const joined = new RegExp(`^(${BLOCK_WORDS.join('|')})(\\p{Lu}.*)`, 'u').exec(first.text);
  const name = words.length > 1 ? quote(source(text, span)) : source(text, span);
  const header = joined && words.length === 1 ? `${joined[1]} ${joined[2]}` : `${kind} ${name}`;
  const named = replace(
    `Write ${excerpt(header)}`,
    { start: first.start, end: (head[parent] ?? brace).start },
    `${header} `,
  );
  // Alone, a word with a capital or a digit is a name, however like a keyword it is.
  const isName = words.length === 1 && (parent > 0 || /[\p{Lu}\d_]/u.test(first.text));
  if (!meant || isName)
    return syntaxError(span, `the keyword ${kind} is missing before this block’s name`, BLOCKS, named);
  const message = `${shown(text, first)} does not start a block; did you mean ${meant}?`;
  const others = words.length === 1 ? [named] : [];
  return syntaxError(first, message, BLOCKS, replace(`Write ${meant}`, first, meant), ...others);
}

/** Edges in braces, perhaps below a name on a line of its own. */
function missingHeader({ text, tokens, index, open }: Failure): Diagnostic | undefined {
  const [brace] = tokens;
  const holdsEdges =
    tokens.length === 1 ||
    (is(tokens[index], Type.Arrow) && open.length === 0 && is(tokens.at(-1), Type.CloseBrace));
  if (!holdsEdges || marginAt(text, brace.start) !== '') return undefined;
  const name = /(?<=^|[\r\n])[\p{L}\p{N}_]+\s+$/u.exec(
    text.slice(Math.max(0, brace.start - 200), brace.start),
  )?.[0];
  const fix = name
    ? insert('Add graph', brace.start - name.length, 'graph ')
    : insert('Add graph G', brace.start, 'graph G ');
  return syntaxError(brace, 'the keyword graph is missing before this block', BLOCKS, fix);
}

function wrongExtends({ text, index }: Failure, head: Token[]): Diagnostic | undefined {
  const [, name, word, parent] = head;
  if (index !== 2 || head.length !== 4 || !is(parent, Type.Name)) return undefined;
  const isMeant =
    /^(?:from|inherits|extending)$/.test(wordOf(word)) || new Speller().nearest(wordOf(word), ['extends']);
  if (!isMeant && !isSign(word, ':')) return undefined;
  const fix = replace('Write extends', { start: name.end, end: parent.start }, ' extends ');
  return syntaxError(word, `${shown(text, word)} is not a keyword; did you mean extends?`, SKIPPED, fix);
}

function missingBrace(failure: Failure): Diagnostic | undefined {
  const { text, tokens, index } = failure;
  const [previous, found] = [tokens[index - 1], tokens[index]];
  if (!is(previous, Type.Name)) return undefined;
  if (isSign(found, '([') && endOfLine(text, found.end) !== undefined) return otherBraces(failure, found);
  const sign = index === tokens.length - 1 && isSign(found, ':=') ? found : undefined;
  const isLongName =
    found && !sign && tokens.slice(index).every((token) => isBare(token) || is(token, Type.Stray));
  if (isLongName && matchAt(text, tokens.at(-1)!.end, /[ \t]*(?:[\r\n]|$)/y) && index === 2) {
    const name = spanOf(previous, tokens.at(-1));
    return addBraces(text, spanOf(tokens[0], name), undefined, edit(name, quote(source(text, name))));
  }
  if (found && !sign && !is(found, Type.Name) && !is(found, Type.OpenBrace)) return undefined;
  return addBraces(text, spanOf(tokens[0], previous), sign);
}

/** The `{` takes the place of `sign`, as in `graph G:`. */
function addBraces(text: string, header: Span, sign?: Token, ...edits: Edit[]): Diagnostic {
  const opening = edit({ start: header.end, end: (sign ?? header).end }, ' {');
  const end = bodyEnd(text, header.start, opening.span.end);
  if (end === undefined)
    return syntaxError(header, 'this block is never opened: ‘{’ is missing', SKIPPED, {
      title: 'Add {',
      edits: [...edits, opening],
    });
  const closing = /[\r\n]/.test(text.slice(header.end, end))
    ? insertion(endOfLine(text, end) ?? end, `${lineEndOf(text)}${marginAt(text, header.start) ?? ''}}`)
    : insertion(end, ' }');
  const fix: Fix = { title: 'Add { and }', edits: [...edits, opening, closing] };
  return syntaxError(header, 'this block has no braces: ‘{’ and ‘}’ are missing', SKIPPED, fix);
}

const HEADER_THEN_GROUP = new RegExp(
  String.raw`(?<=^[ \t]*)((?:${BLOCK_WORDS.join('|')}) [^{}\r\n/#]*[^{}\s/#])[ \t]*[\r\n]\s*\{[^{}]*\}[ \t]*(?![^])`,
  'im',
);

/** Below a header without its `{`, the braces of `{a, b} -> c` are taken for the block's. */
function braceOfGroup({ text, tokens: [arrow] }: Failure): Diagnostic | undefined {
  const from = Math.max(0, arrow.start - 500);
  const found = HEADER_THEN_GROUP.exec(text.slice(from, arrow.start));
  if (!found) return undefined;
  const start = from + found.index;
  return addBraces(text, { start, end: start + found[1].length });
}

function otherBraces({ text }: Failure, opener: Token): Diagnostic {
  const body = matchAt(text, opener.end, /[^]{0,20000}?[\r\n][ \t]*[)\]}]/y);
  const edits = [edit(opener, '{'), ...(body ? [edit({ start: body.end - 1, end: body.end }, '}')] : [])];
  const message = `a block stands in braces, not in ${shown(text, opener)}`;
  return syntaxError(opener, message, BLOCKS, { title: 'Write {…}', edits });
}

/** Where the statements of a block without its `{` end. Nothing, if it has its `}`. */
function bodyEnd(text: string, header: number, start: number): number | undefined {
  const scanner = new Scanner(text.slice(start, start + REACH));
  const reader = new StatementReader(scanner);
  const margin = marginAt(text, header)?.length ?? 0;
  let [end, indented] = [start, false];
  let outdented: number | undefined;
  for (let tokens = reader.read(); tokens.length > 0; tokens = reader.read()) {
    if (is(tokens[0], Type.CloseBrace)) return undefined;
    const word = is(tokens[1], Type.Arrow) ? '' : wordOf(tokens[0]);
    if ([...BLOCK_WORDS, 'assert', 'check', 'data'].includes(word)) return outdented ?? end;
    const depth = marginAt(text, start + tokens[0].start)?.length;
    if (depth === undefined ? end === start : depth > margin) indented = true;
    else if (indented && depth !== undefined) outdented ??= end;
    end = start + tokens.at(-1)!.end;
  }
  return start + REACH < text.length ? undefined : (outdented ?? end);
}
