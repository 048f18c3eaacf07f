/** DAGitty text with no `dag { }` around it: its statements alone, or its older line format. */
import type { Span } from '../../syntax/diagnostic';
import { isKeyword } from '../../syntax/keywords';
import { looksLikeLineFormat } from '../dagitty/detect';
import { BARE_ROLE, VARIABLE_LINE } from '../dagitty/vocabulary';

export interface Bare extends Span {
  /** It has a sign that nobody would type by mistake. */
  readonly isSure: boolean;
}

interface Line extends Span {
  readonly text: string;
  readonly afterBlank: boolean;
}

const BOUNDING_BOX = /^bb[ \t]*=[ \t]*\\?"[-\d., ]+\\?"/;
const SURE = /@->|<-@|@-@|@--|--@|\bpos=\\"/;
/** Roles in brackets are ours too, but not with names side by side in a group, or with statements side by side. */
const SPACED_GROUP = /\{[ \t]*[\p{L}\p{N}_.]+(?:[ \t]+[\p{L}\p{N}_.]+)+[ \t]*\}/u;
const RUNS_ON = /[\]}][ \t]*[\p{L}\p{N}_{]/u;
const SIGNS = [SURE, SPACED_GROUP, RUNS_ON, /\bbb[ \t]*=/, /[ \t](?:[01]|[EOAU]+)[ \t]*(?:@|$)/m];
const STRING = /"[^"]*"/g;
const ATTRIBUTES = /\[[^[\]]*\]/g;
const NAME = /"[^"]*"|[\p{L}\p{N}_.]+/gu;

/** Within `stretch`, which holds no block. A blank line parts statements, unless both sides share a name. */
export function* bareDagitty(text: string, stretch: Span): Generator<Bare> {
  // Most text has no sign at all, and this runs on each keystroke that leaves an error.
  const whole = text.slice(stretch.start, stretch.end);
  if (!SIGNS.some((sign) => sign.test(whole))) return;
  const lines = linesOf(text, stretch);
  for (let at = 0; at < lines.length;) {
    const older = lineFormatEnd(lines, at);
    let end = older ?? at;
    if (older !== undefined && looksLikeLineFormat(text.slice(lines[at].start, lines[end - 1].end)))
      yield { start: lines[at].start, end: lines[end - 1].end, isSure: true };
    if (older === undefined) {
      while (end < lines.length && isStatement(lines[end].text) && !lineFormatEnd(lines, end)) end++;
      yield* models(lines.slice(at, end));
    }
    at = Math.max(end, at + 1);
  }
}

/** Those that are not blank, without their margins. */
function linesOf(text: string, { start, end }: Span): Line[] {
  return Array.from(text.slice(start, end).matchAll(/(?<!\s)(\s*)(\S(?:.*\S)?)/g), (match) => {
    const [all, gap, line] = match;
    const stop = start + match.index + all.length;
    return { text: line, start: stop - line.length, end: stop, afterBlank: gap.split(/\r\n?|\n/).length > 2 };
  });
}

/** `latent U` and `exposure E` are ours, though they look like variables. */
function startsOurs(line: string): boolean {
  const word = /^(\w+)[ \t]+[\p{L}\p{N}_"{]/u.exec(line)?.[1];
  return word !== undefined && isKeyword(word.toLowerCase());
}

const isVariable = ({ text }: Line): boolean =>
  VARIABLE_LINE.test(text) && (text.includes('@') || !startsOurs(text));

function lineFormatEnd(lines: readonly Line[], start: number): number | undefined {
  const names = new Set<string>();
  const nameOf = ({ text }: Line): string => text.split(/\s/, 1)[0];
  let end = start;
  for (; end < lines.length && isVariable(lines[end]) && !names.has(nameOf(lines[end])); end++)
    names.add(nameOf(lines[end]));
  if (names.size < 2) return undefined;
  const isRow = (line: Line): boolean =>
    /^[01\s]+$/.test(line.text) || (names.has(nameOf(line)) && !/[{}[\]"<>]|\s--|\/\//.test(line.text));
  while (end < lines.length && isRow(lines[end])) end++;
  return end;
}

function isStatement(line: string): boolean {
  if (BOUNDING_BOX.test(line)) return true;
  const code = line
    .replace(ATTRIBUTES, ' ')
    .replace(STRING, 'name')
    .replace(/<->|->|<-/g, '--');
  const count = (sign: string): number => code.split(sign).length;
  return /^[-\p{L}\p{N}_.@{};, \t]+$/u.test(code) && count('{') === count('}') && !startsOurs(line);
}

interface Part {
  readonly lines: Line[];
  readonly names: Set<string>;
}

function* models(lines: readonly Line[]): Generator<Bare> {
  const parts: Part[] = [];
  let paragraph: Line[] = [];
  for (const [place, line] of lines.entries()) {
    paragraph.push(line);
    const next = lines.at(place + 1);
    if (next && !next.afterBlank && !BOUNDING_BOX.test(next.text)) continue;
    const names = paragraph.flatMap(({ text }) => text.replace(ATTRIBUTES, '').match(NAME) ?? []);
    const last = parts.at(-1);
    const goesOn =
      last && !BOUNDING_BOX.test(paragraph[0].text) && names.some((name) => last.names.has(name));
    if (!goesOn) parts.push({ lines: [], names: new Set() });
    for (const each of paragraph) parts.at(-1)!.lines.push(each);
    for (const name of names) parts.at(-1)!.names.add(name);
    paragraph = [];
  }
  for (const { lines } of parts) {
    const has = (sign: RegExp): boolean => lines.some(({ text }) => sign.test(text.replace(STRING, '""')));
    const isSure = has(SURE) || BOUNDING_BOX.test(lines[0].text);
    if (isSure || [BARE_ROLE, SPACED_GROUP, RUNS_ON].filter(has).length >= 2)
      yield { start: lines[0].start, end: lines.at(-1)!.end, isSure };
  }
}
