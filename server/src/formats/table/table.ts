/** Splits text into rows of cells, for edge lists and matrices. It finds the separator, and knows no graph. */
import Papa from 'papaparse';
import { LIMITS } from '../../syntax/limits/limits';
import { CertainError, checkLimit, ImportError, type ImportWarning } from '../import/reader';
import { countLines, lineAt } from '../import/text-cursor';

export interface Row {
  readonly line: number;
  /** Trimmed, and without the blank ones at the end. Never empty. */
  readonly cells: readonly string[];
}

export interface Table {
  readonly rows: readonly Row[];
  /** Spaces part the cells, so a title or a note falls into many. */
  readonly spaced: boolean;
}

/** A tie goes to the earlier: commas also stand in numbers and in prose. */
const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLE = { rows: 60, characters: 200_000 };
const QUOTED = '"[^"]*(?:""[^"]*)*"';
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t ]*$/im;
/** A rule under a header or around a table, the types under a tibble's header, and R's empty prompt. */
const DECORATION = /^(?:(?=.*---)[-|+:= ]+|(?: +<(?:chr|fct|int|dbl|lgl|ord)>)+ *|> ?)$/gm;
/** How a tibble, R and pandas say that they left rows out. */
const CUT_SHORT =
  /^(?:#>? ){1,2}\S+ (?:with )?[\d,]+ more rows?\b|^ *\[ reached .*omitted \d+ rows? \]|^\.{2,3}(?: +\.\.\.)+ *$/m;
/** R prints `[1,]` and `[,1]` for a row and a column with no name. */
const R_INDEX = /(?<!\S)\[(?:,(\d+)|(\d+),)\](?= |$)/gm;

/** Given the first rows, it gives a check for each row of a table too long to be held unchecked. */
type Screen = (start: Table) => (row: Row) => void;

/** `fit` says how much some rows look like what the caller expects, which settles the separator. */
export function readTable(text: string, fit: (table: Table) => number, screen?: Screen): Table {
  const lines = countLines(text);
  checkLimit('lines', lines);
  const cut = text.search(CUT_SHORT);
  if (cut >= 0)
    throw new CertainError('the printed table leaves rows out: save it as CSV instead', lineAt(text, cut));
  const declared = SEPARATOR_LINE.exec(text.slice(0, 200));
  const body = (declared ? text.replace(declared[0], '') : text)
    // A reprex has R's output in comments.
    .replace(/^#> /gm, '')
    .replace(DECORATION, '')
    .replace(R_INDEX, '[$1$2]');
  const sample = body.slice(0, SAMPLE.characters);
  const separator = declared?.[1] ?? chooseSeparator(sample, fit);
  if (screen && lines > LIMITS.nodes)
    visitRows(body, separator, screen(split(sample, separator, SAMPLE.rows)));
  const table = split(body, separator);
  const width = widthOf(table.rows);
  checkLimit('columns', width);
  checkLimit('cells', width * table.rows.length);
  return table;
}

function chooseSeparator(sample: string, fit: (table: Table) => number): string {
  const attempt = (separator: string): { separator: string; fit: number; share: number } => {
    const table = split(sample, separator, SAMPLE.rows);
    const rows = table.rows.filter((row) => !isComment(row));
    const share = rows.filter(({ cells }) => cells.length > 1).length / Math.max(rows.length, 1);
    return { separator, fit: fit(table), share };
  };
  const attempts = SEPARATORS.map(attempt);
  // Names hold spaces more often than spaces part them.
  if (attempts.every(({ share }) => share < 0.5)) attempts.push(attempt(' '));
  return attempts.sort((a, b) => b.fit - a.fit || b.share - a.share)[0].separator;
}

/** A piece at a time. A cell with a line break may be cut in two, which a check of size can bear. */
function visitRows(text: string, separator: string, visit: (row: Row) => void): void {
  for (let start = 0, end; start < text.length; start = end) {
    end = text.indexOf('\n', start + SAMPLE.characters) + 1 || text.length;
    split(text.slice(start, end), separator, Infinity).rows.forEach(visit);
  }
}

/** With `preview`, the text is only a part, of which at most that many rows are read. */
function split(text: string, separator: string, preview = 0): Table {
  const spaced = separator === ' ';
  const { data, errors } = Papa.parse<string[]>(spaced ? tabulate(text) : unpad(text, separator), {
    delimiter: spaced ? '\t' : separator,
    newline: '\n',
    preview,
  });
  const broken = preview ? undefined : errors.find(({ type }) => type === 'Quotes')?.row;
  const hasQuotes = text.includes('"');
  const rows: Row[] = [];
  let next = 1;
  for (const [index, cells] of data.entries()) {
    const line = next++;
    if (index === broken)
      throw new ImportError('a quoted cell is not closed: end it with ", and double each " in it', line);
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at];
      if (hasQuotes && cell.includes('\n')) next += cell.split('\n').length - 1;
      cells[at] = cell.trim();
    }
    while (cells.at(-1) === '') cells.pop();
    if (cells.length > 0) rows.push({ line, cells });
  }
  return { rows, spaced };
}

const tabulate = (text: string): string =>
  text
    .replace(/^[^\S\n]*(?:(#)[^\S\n]*)?/gm, '$1')
    .replace(new RegExp(`(?<!\\S)(${QUOTED})|[^\\S\\n]+`, 'g'), (_, quoted?: string) => quoted ?? '\t');

/** The parser takes a quote for text unless it is the first character of its cell. */
function unpad(text: string, separator: string): string {
  if (!text.includes('"')) return text;
  const mark = `\\u${separator.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const padding = `[^\\S\\n\\u2028\\u2029${mark}]*`;
  return text.replace(new RegExp(`(^|${mark})${padding}(${QUOTED})${padding}`, 'gm'), '$1$2');
}

export const widthOf = (rows: readonly Row[]): number =>
  rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);

export const filled = ({ cells }: Row): readonly string[] =>
  cells.includes('') ? cells.filter((cell) => cell !== '') : cells;

const firstCell = ({ cells }: Row): string => cells.find((cell) => cell !== '') ?? '';

export const isComment = (row: Row): boolean =>
  /^(#(?!N\/A$|[A-Z/0]+[!?]$)|\/\/|%(\s|$))/.test(firstCell(row));

/** Nearly every cell of a large matrix is `0`. */
export const isNumber = (cell: string): boolean =>
  cell === '0' || /^[-+−]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?$/i.test(cell);

/** Spreadsheets save these in the user's language. */
export function truthOf(cell: string): boolean | undefined {
  if (/^(true|wahr|vrai|verdadero|verdadeiro|vero|waar)$/i.test(cell)) return true;
  return /^(false|falsch|faux|falso|onwaar)$/i.test(cell) ? false : undefined;
}

export const withDecimalPoint = (number: string): string => number.replace(',', '.').replace('−', '-');

export const isTotal = (cell: string): boolean => /^((grand )?totals?|sum|count):?$/i.test(cell);

/** A total or a labelled remark, as people put them under a table. */
export function isFootnote(row: Row): boolean {
  const [first, ...rest] = filled(row);
  if (isTotal(first)) return rest.every(isNumber);
  return /^(\*+\s|\p{L}[\p{L} ]{0,30}:(\s|$)|[[(]?\d+ (rows|records|edges)\b)/u.test(first);
}

/** Text from the file, short enough for a message. */
export const shown = (text: string): string =>
  JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);

export const skipped = (row: Row, as: string): ImportWarning => ({
  message: `skipped ${shown(filled(row).join(' '))} as ${as}`,
  line: row.line,
});

export const isDistinct = (cells: readonly string[]): boolean => new Set(cells).size === cells.length;

/** What a spreadsheet would run as a formula, and what reading a table would trim, skip or change. */
const FRAGILE = /^[-=+@＝＋－＠'#%/\s]|\s$|[\u00a0\u202f]/;

/** A leading apostrophe keeps a cell text in a spreadsheet; a last one keeps spaces at its end. */
export const toCell = (text: string): string =>
  FRAGILE.test(text) ? `'${text}${/[\s']$/.test(text) ? "'" : ''}` : text;

/** A spreadsheet that splits at semicolons or tabs must not find a formula after one. */
export const csvText = (rows: string[][]): string =>
  Papa.unparse(rows, { newline: '\n', quotes: (cell: string) => /[;\t|]/.test(cell) });

/** Undoes `toCell`. In any other cell, single quotes around it go and no-break spaces become spaces. */
export function fromCell(cell: string): string {
  if (cell.startsWith("'")) {
    const text = cell.slice(1).replace(/'$/, '');
    if (toCell(text) === cell || (text !== '' && cell.endsWith("'"))) return text;
  }
  return cell.replace(/[\u00a0\u202f]/g, ' ');
}
