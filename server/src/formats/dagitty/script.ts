import { stringEnd, unescaped } from '../import/embedded';
import { ImportError } from '../import/reader';
import { countLines } from '../import/text-cursor';
import { callAt, isString } from './r-call';

/** Model text, and where it starts in the file. */
export interface ModelString {
  readonly text: string;
  readonly line: number;
  /** The variable that it is assigned to. */
  readonly name?: string;
}

/** A comment, the quote that opens the argument of `dagitty(`, or one just before a header or after `dagitty(paste(`. */
const OPENER =
  /#.*|\bdagitty\s*\(\s*(?:x\s*=\s*)?(r"\(|"""|'''|["'‘“])|("""|'''|["'‘“])(?:(?=\s*(?:p?dag|[mp]ag)\b[ \t]*(?:\w+\s*|\n\s*)?\{)|(?<=\bdagitty\s*\(\s*paste0?\s*\(\s*.))/g;
const CLOSERS: Readonly<Record<string, string>> = { 'r"(': ')"', '‘': '’', '“': '”' };
const PASTE = /(?:\bdagitty\s*\(\s*)?\bpaste(0)?\s*\(\s*$/;
const ASSIGNED = /([\p{L}.][\p{L}\p{N}._]*)\s*(?:<-|=)\s*(?:\w+::)?$/u;
/** What comes before a string that is only a pattern for the model. */
const TEMPLATE = /(?:\b(?:str_glue|glue|sprintf)\s*\(\s*|\bf)$/;
const PART_IS_CODE =
  'R code is not run, and part of the model is code: import what `cat()` prints of the graph';

/** The models that an R script holds as strings, if the first of them starts before `limit`. */
export function modelsInScript(text: string, limit: number): ModelString[] {
  const sources: ModelString[] = [];
  const opener = new RegExp(OPENER);
  let [line, counted] = [1, 0];
  for (let match; (match = opener.exec(text)) && (sources.length > 0 || match.index < limit);) {
    const quote = match[1] ?? match[2];
    if (!quote) continue;
    const [start, closer, raw] = [opener.lastIndex, CLOSERS[quote] ?? quote, quote === 'r"('];
    line += countLines(text, counted, start);
    counted = start;
    const before = text.slice(Math.max(0, match.index - 200), match.index);
    const paste = PASTE.exec(before);
    if (paste) {
      const call = callAt(text, match.index);
      if (!call?.items.every(isString)) throw new ImportError(PART_IS_CODE, line);
      const strings = (name?: string): string[] =>
        call.items.filter((item) => item.name === name).map(({ code }) => unescaped(code.slice(1, -1)));
      const separator = strings('sep').at(0) ?? (paste[1] ? '' : ' ');
      sources.push({ text: strings().join(separator), line, name: assignedBefore(before, paste.index) });
      opener.lastIndex = call.end;
      continue;
    }
    const end = raw ? text.indexOf(closer, start) : stringEnd(text, start, closer);
    if (end < 0) throw new ImportError('the string that holds the model is never closed', line);
    const body = text.slice(start, end);
    const isPart = match[2] && !body.includes('}');
    if (isPart || (TEMPLATE.test(before) && /%|\{\s*\{/.test(body)))
      throw new ImportError(PART_IS_CODE, line);
    sources.push({ text: raw ? body : unescaped(body), line, name: assignedBefore(text, match.index) });
    opener.lastIndex = end + closer.length;
  }
  return sources;
}

export const assignedBefore = (text: string, offset: number): string | undefined =>
  ASSIGNED.exec(text.slice(Math.max(0, offset - 200), offset))?.[1];
