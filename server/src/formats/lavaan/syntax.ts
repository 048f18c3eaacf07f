/** lavaan's model syntax, as one row for each pair of terms that an operator joins. */
import { checkLimit, ImportError } from '../import/reader';
import { countLines } from '../import/text-cursor';

export interface Row {
  readonly left: string;
  /** `~1` stands for an intercept, and `|` for whatever else concerns one variable. Their `right` is empty. */
  readonly operator: '~' | '~~' | '=~' | '<~' | '~1' | '|';
  /** A product keeps its colon. It is empty for a factor with no indicator. */
  readonly right: string;
  /** The value in each group, with `NaN` where it is free. */
  readonly fixed?: readonly number[];
  readonly label?: string;
}

export interface Model {
  readonly rows: readonly Row[];
  /** The labels that a constraint such as `a == 0` sets to zero. */
  readonly zeros: ReadonlySet<string>;
  readonly hasConstraints: boolean;
}

const NAME = String.raw`(?:\p{L}|\.(?!\d))[\p{L}\p{M}\p{N}._]*`;
const WHOLE_NAME = new RegExp(`^${NAME}$`, 'u');
const VARIABLE = new RegExp(`^${NAME}(?::${NAME})*$`, 'u');
const NUMBER = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?L?$/i;
const OPERATOR = /=[ \t]*~|<~|~\*~|~[ \t]*~|\|~|~|:=|==|[<>|]/;
const QUOTED = /"[^"\n]*"|'[^'\n]*'/g;
const BLOCK = /^(level|group|block|class)\s*:(?!=)[^~]*$/i;
const HARMLESS = /^(?:start|lower|upper|prior|equal|label|rv|efa)\s*\(/;

const shown = (code: string): string => `\`${code.replace(/\s+/g, ' ').slice(0, 60)}\``;

const noFormula = (code: string, line: number): ImportError =>
  new ImportError(`expected a formula such as \`y ~ x\`, but found ${shown(code)}`, line);

/** A line with no operator continues the one above. In an R string, `\r` stands for `\n`. */
function statementsOf(text: string, firstLine: number): { code: string; line: number }[] {
  const statements: { code: string; line: number }[] = [];
  let isOpen = false;
  text.split('\n').forEach((whole, index) => {
    const line = firstLine + index;
    // What is quoted is a label or a prior, and may hold any operator.
    const bare = whole.replace(/("[^"\r]*"|'[^'\r]*')|[#!][^\r]*/g, (_, quoted?: string) =>
      (quoted ?? '').replace(/[^\p{L}\p{N}._"']/gu, '?'),
    );
    for (const part of bare.replace(/[\u02DC\u223C]/g, '~').split(/[;\r]/)) {
      const code = part.trim();
      if (code === '') continue;
      const block = BLOCK.exec(code)?.[1].toLowerCase();
      if (block)
        throw new ImportError(
          `\`${block}:\` starts a model of its own, and a graph holds one: import the lines of each ${block} alone`,
          line,
        );
      const hasOperator = OPERATOR.test(code);
      if (isOpen || (!hasOperator && statements.length > 0 && !code.endsWith('+')) || code.startsWith('+'))
        (statements.at(-1) ?? statements[statements.push({ code: '', line }) - 1]).code += ` ${code}`;
      else statements.push({ code, line });
      isOpen = /[+*~,(]$/.test(code);
    }
  });
  return statements;
}

/** Splits outside parentheses. The `+` of `1e+3` is part of its number. */
function split(code: string, separator: string): string[] {
  const parts: string[] = [];
  let [start, depth] = [0, 0];
  for (let at = 0; at < code.length; at++) {
    depth += Number(code[at] === '(') - Number(code[at] === ')');
    if (depth !== 0 || code[at] !== separator) continue;
    if (separator === '+' && /(?:^|[^\w.])[\d.]+e$/i.test(code.slice(Math.max(start, at - 30), at))) continue;
    parts.push(code.slice(start, at).trim());
    start = at + 1;
  }
  return [...parts, code.slice(start).trim()];
}

type Term = Pick<Row, 'fixed' | 'label'> & { readonly name: string };

function termOf(code: string, line: number): Term {
  // `0.5?x` gives a starting value.
  const modifiers = split(split(code, '?').at(-1)!, '*');
  const name = modifiers
    .pop()!
    .split(':')
    .map((part) => part.trim())
    .join(':');
  if (name === '') throw new ImportError('a variable is missing beside a `+`, a `*` or the operator', line);
  if (!VARIABLE.test(name) && name !== '0' && name !== '1')
    throw new ImportError(`expected a variable, but found ${shown(name)}: join variables with \`+\``, line);
  let term: Term = { name };
  for (const modifier of modifiers) {
    if (HARMLESS.test(modifier)) continue;
    const values = split(/^(?:c\s*)?\(([^]*)\)$/.exec(modifier)?.[1] ?? modifier, ',').map((value) =>
      value.replace(/^-\s+/, '-').replace(QUOTED, (quoted) => quoted.slice(1, -1).replaceAll('?', '_')),
    );
    if (!values.every((value) => NUMBER.test(value) || WHOLE_NAME.test(value)))
      throw new ImportError(
        `R code is not run, so it is unknown whether ${shown(modifier)} is zero: write a number or a label`,
        line,
      );
    if (values.some((value) => NUMBER.test(value)))
      term = { ...term, fixed: values.map((value) => (NUMBER.test(value) ? parseFloat(value) : NaN)) };
    else if (new Set(values).size === 1 && values[0] !== 'NA') term = { ...term, label: values[0] };
  }
  return term;
}

export function parseModel(text: string, firstLine: number): Model {
  checkLimit('lines', countLines(text));
  const rows: Row[] = [];
  const zeros = new Set<string>();
  let hasConstraints = false;
  for (const { code, line } of statementsOf(text, firstLine)) {
    const match = OPERATOR.exec(code);
    if (!match) throw noFormula(code, line);
    const operator = match[0].replace(/\s/g, '');
    const sides = [code.slice(0, match.index).trim(), code.slice(match.index + match[0].length).trim()];
    if (operator === '|~')
      throw new ImportError('`|~` names instruments, not causes: write their paths with `~`', line);
    if (/^(?::=|==|<|>)$/.test(operator)) {
      if (
        sides[1].includes('~') ||
        (operator === '<' && code[match.index + 1] === '-') ||
        /-$/.test(sides[0])
      )
        throw noFormula(code, line);
      const zero = operator === '==' ? sides.findIndex((side) => NUMBER.test(side) && !parseFloat(side)) : -1;
      if (zero >= 0 && WHOLE_NAME.test(sides[1 - zero])) zeros.add(sides[1 - zero]);
      else hasConstraints ||= operator !== ':=';
      continue;
    }
    const [lefts, rights] = sides.map((side) =>
      split(side, '+')
        .filter((term, place, all) => term !== '' || place === all.length - 1)
        .map((term) => termOf(term, line)),
    );
    checkLimit('items', rows.length + lefts.length * rights.length, line);
    for (const { name: left } of lefts)
      for (const { name: right, ...modifiers } of rights) {
        const isConstant = /^\d/.test(right);
        if (/^\d/.test(left) || (isConstant && operator !== '~' && operator !== '=~'))
          throw new ImportError(`a number stands for a variable in ${shown(code)}`, line);
        if (operator === '|' || operator === '~*~') rows.push({ left, operator: '|', right: '' });
        else if (isConstant) rows.push({ left, operator: operator === '~' ? '~1' : '=~', right: '' });
        else rows.push({ left, operator: operator as Row['operator'], right, ...modifiers });
      }
  }
  return { rows, zeros, hasConstraints };
}
