/** Finds lavaan's models among the strings of an R script. The code is not run. */
import { callAt, isString } from '../dagitty/r-call';
import { assignedBefore, type ModelString } from '../dagitty/script';
import { stringEnd, unescaped } from '../import/embedded';
import { checkLimit, ImportError } from '../import/reader';
import { countLines } from '../import/text-cursor';
import { FITTING, opensWithFormula } from './detect';

const TOKEN = /#.*|^[ \t]*```.*|`[^`\n]*`|\br["']\(|["')]|([\p{L}\p{N}._]+)([ \t]*\()?|\(/gmu;
const JOINS = /^(?:c|paste0?|sprintf|glue|str_glue|str_c|g?sub)$/;
const PART_IS_CODE =
  'R code is not run, and the model is put together by code: import what `cat()` prints of it';

export interface Script {
  readonly models: readonly ModelString[];
  /** Without strings and comments. */
  readonly code: string;
}

export function parseScript(whole: string): Script {
  const text = whole.includes('```') ? chunksOf(whole) : whole;
  const models: ModelString[] = [];
  const variables = new Set<string | undefined>();
  const calls: { name: string; start: number; inside: number }[] = [];
  const tokens = new RegExp(TOKEN);
  let [code, copied, line, counted] = ['', 0, 1, 0];
  const add = (model: string, start: number): void => {
    const name = assignedBefore(text, start);
    variables.add(name);
    checkLimit('graphs', models.push({ text: model, line, name }));
  };
  for (let match; (match = tokens.exec(text));) {
    const [token, word, isCall] = match;
    const call = calls.at(-1);
    line += countLines(text, counted, match.index);
    counted = match.index;
    if (/^r?["']|^#/.test(token)) code += text.slice(copied, match.index);
    if (token[0] === '#') copied = tokens.lastIndex;
    else if (isCall || token === '(')
      checkLimit('nesting', calls.push({ name: word ?? '', start: match.index, inside: tokens.lastIndex }));
    else if (token === ')') calls.pop();
    else if (word) {
      // A loop takes the models of a vector one by one.
      if (call?.name === 'c' && /^(?:[lsv]apply|map|for)$/.test(calls.at(-2)?.name ?? '')) continue;
      if (variables.has(word) && call && JOINS.test(call.name) && !isArgumentName(text, tokens.lastIndex))
        throw new ImportError(PART_IS_CODE, line);
    } else if (/^r?["']/.test(token)) {
      const [start, isRaw] = [tokens.lastIndex, token.length > 1];
      const end = isRaw ? text.indexOf(`)${token[1]}`, start) : stringEnd(text, start, token);
      if (end < 0) throw new ImportError('this string is never closed', line);
      const body = isRaw ? text.slice(start, end) : unescaped(text.slice(start, end));
      copied = tokens.lastIndex = end + (isRaw ? 2 : 1);
      if (!opensWithFormula(body)) continue;
      const owner = calls.findLast(({ name }) => !JOINS.test(name))?.name;
      // A formula in any other call is a regression's, or names a parameter.
      if (owner && owner !== 'list' && !FITTING.test(`${owner}(`)) continue;
      const piped = /^\s*(?:\|>|%[^%\s]*%)\s*(?:\w+::)?([\w.]*)/.exec(text.slice(copied, copied + 200));
      if (piped && !FITTING.test(`${piped[1]}(`)) throw new ImportError(PART_IS_CODE, line);
      if (!call || !JOINS.test(call.name)) {
        add(body, match.index);
        continue;
      }
      const joined = callAt(text, call.inside);
      const isNested = JOINS.test(calls.at(-2)?.name ?? '');
      if (isNested || !/^(c|paste0?)$/.test(call.name) || !joined?.items.every(isString))
        throw new ImportError(PART_IS_CODE, line);
      const strings = (name?: string): string[] =>
        joined.items.filter((item) => item.name === name).map((item) => unescaped(item.code.slice(1, -1)));
      const separator = strings('sep').at(0) ?? { c: '\r', paste: ' ' }[call.name] ?? '';
      // Such a vector is also how `group.partial` names parameters.
      if (!owner || /(?:\(|\bmodel\s*=)\s*$/.test(text.slice(Math.max(0, call.start - 50), call.start)))
        add(strings().join(separator), call.start);
      copied = tokens.lastIndex = joined.end - 1;
    }
  }
  return { models, code: code + text.slice(copied) };
}

const isArgumentName = (text: string, end: number): boolean => /^\s*=/.test(text.slice(end, end + 20));

/** In R Markdown, the prose between the chunks has apostrophes that open no string. */
function chunksOf(text: string): string {
  let isCode = false;
  return text.replace(/^.*$/gm, (line) => {
    if (!/^\s*```/.test(line)) return isCode ? line : '';
    isCode = !isCode;
    return '';
  });
}
