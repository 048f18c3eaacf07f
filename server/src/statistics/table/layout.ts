/** Finds a table's separator and its header, from its first rows. */
import type { Search } from '../../base/search';
import { isMissing, isNumber } from './column';
import { Cursor } from './cursor';

export interface Row {
  readonly line: number;
  /** Without the empty ones at the end, which `count` includes. */
  readonly cells: readonly string[];
  readonly count: number;
  readonly nextLine: number;
}

export interface Layout {
  readonly separator: string;
  readonly header: Row;
  /** The header holds names, not values. */
  readonly isNamed: boolean;
  /** One for each cell of a row. Row names and an index have the empty name. */
  readonly names: readonly string[];
  /** The cells of a row, with those that trailing separators add. */
  readonly count: number;
}

/** A tie goes to the earlier: commas and spaces also stand in numbers and in prose. */
const SEPARATORS = ['\t', ';', '|', ',', ' '];
const SAMPLE = { rows: 200, characters: 100_000, leastRows: 4, mostCharacters: 8_000_000 };
const SEPARATOR_LINE = /^"?sep=([^\r\n"])"?[,;\t ]*(?:\r\n?|\n)/i;

const fold = (name: string): string => name.trim().normalize().toLowerCase();

/** Undefined if the text has no cell. */
export function* findLayout(text: string, wanted: Iterable<string>): Search<Layout | undefined> {
  const known = new Set(Array.from(wanted, fold));
  const start = text.startsWith('\uFEFF') ? 1 : 0;
  const declared = SEPARATOR_LINE.exec(text.slice(start, 1000));
  const sample = text.slice(0, SAMPLE.mostCharacters);
  let best: { layout: Layout; score: number } | undefined;
  for (const separator of declared ? [declared[1]] : SEPARATORS) {
    const rows = firstRows(
      new Cursor(sample, separator, start + (declared?.[0].length ?? 0), declared ? 2 : 1),
    );
    // Separators alone, which any other separator would take for text.
    if (rows.length === 0) return undefined;
    const { at, matches } = findHeader(rows, known);
    const layout = layoutOf(separator, rows[at], rows.slice(at + 1), known, matches);
    const share = rows.filter(({ count }) => count === layout.count).length / rows.length;
    const isUncut = layout.count === 1 && /[\t;|,]/.test(layout.names[0]);
    const weight = isUncut ? -0.5 : layout.count === 1 ? 0.2 : separator === ' ' ? 0.4 : 1;
    const score = 2 * matches + (layout.isNamed ? share * weight : -1);
    if (!best || score > best.score) best = { layout, score };
    yield;
  }
  return best?.layout;
}

function firstRows(cursor: Cursor): Row[] {
  const rows: Row[] = [];
  while (rows.length < (cursor.at < SAMPLE.characters ? SAMPLE.rows : SAMPLE.leastRows) && cursor.next()) {
    const { line, count, used, nextLine } = cursor;
    if (used > 0) rows.push({ line, cells: cursor.cells(), count, nextLine });
  }
  return rows;
}

/** The upper median, or 0. */
const typical = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;

const isComment = ({ cells }: Row): boolean => cells[0].startsWith('#');

const withoutHash = (cell: string): string => cell.replace(/^#\s*/, '');

/** The first row that is wide enough and is not a title, unless another has more of the known names. */
function findHeader(rows: readonly Row[], known: ReadonlySet<string>): { at: number; matches: number } {
  const width = typical(rows.slice(rows.length >> 1).map(({ cells }) => cells.length));
  const isWide = ({ cells }: Row): boolean =>
    cells.length >= width - 1 && cells.filter(Boolean).length >= (width > 2 ? Math.max(2, width / 2) : 1);
  const recurs = (at: number, column: number): boolean =>
    rows.some(({ cells }, other) => other !== at && cells[column] === rows[at].cells[column]);
  const standsOverValues = (at: number): boolean =>
    at + 1 < rows.length &&
    new Set(rows[at].cells).size === rows[at].cells.length &&
    rows[at].cells.every(
      (cell, column) => !cell || !(isNumber(cell) || isMissing(cell) || recurs(at, column)),
    ) &&
    rows[at + 1].cells.some((cell, column) => isNumber(cell) || recurs(at + 1, column));
  const isTitle = (at: number): boolean => {
    const row = rows[at];
    const next = rows.at(at + 1);
    if (!next) return false;
    if (isComment(row) && isComment(next)) return true;
    const isApart = next.line > row.nextLine || ![width, next.cells.length].includes(row.cells.length);
    if (row.cells.length === 1 && next.cells.length === 1 && width > 1) return true;
    return (isApart || isComment(row) || width === 1) && standsOverValues(at + 1);
  };
  const matchesOf = (at: number): number => {
    const names = rows[at].cells.filter(
      (cell, column) => known.has(fold(withoutHash(cell))) && !recurs(at, column),
    );
    return new Set(names).size;
  };
  let first = Math.max(
    0,
    rows.findIndex((row, at) => isWide(row) && !isTitle(at)),
  );
  // A header that is too short is still the header, and the rows are then at fault.
  if (first > 0 && rows[first - 1].cells.length > 1 && areValues(rows[first].cells)) first--;
  let best = { at: first, matches: matchesOf(first) };
  for (let at = 0; at < rows.length && known.size > 0; at++) {
    const matches = matchesOf(at);
    // One known name may be a value, as in a column of experiments, and a title may list several.
    const isLikely = at < first ? best.matches === 0 : matches > 1 || (matches > 0 && standsOverValues(at));
    if (matches > best.matches && isLikely) best = { at, matches };
  }
  return best;
}

function layoutOf(
  separator: string,
  header: Row,
  body: readonly Row[],
  known: ReadonlySet<string>,
  matches: number,
): Layout {
  const names = header.cells.map((cell) => cell.replace(/^'(.*)'$/, '$1').normalize());
  // NumPy writes the header as a comment.
  if (!known.has(fold(names[0]))) names[0] = withoutHash(names[0]);
  if (separator === ' ' && header.cells[0] === '#') names.shift();
  const used = typical(body.map(({ cells }) => cells.length));
  const count = typical(body.map((row) => row.count));
  const isShort =
    body.filter(({ cells }) => cells.length === names.length + 1).length > body.length / 2 &&
    (header.count < count || separator === ' ') &&
    // One column with decimal commas looks the same.
    (names.length > 1 || separator !== ',');
  if (isShort && hasRowNames(body)) names.unshift('');
  const isNamed = matches > 0 || !areValues(names.filter(Boolean));
  const isPadded = count > names.length && (used <= names.length || count === header.count);
  return { separator, header, isNamed, names, count: isPadded ? count : names.length };
}

/** R gives them no cell in the header. They are distinct, and never measurements. */
function hasRowNames(body: readonly Row[]): boolean {
  const firsts = body.map(({ cells }) => cells[0]);
  const isMeasured = firsts.every(isNumber) && !/^\d+$/.test(firsts[0]);
  return new Set(firsts).size === firsts.length && !isMeasured;
}

/** A year may name a column, among other names. A lone cell may be a row of values with another separator. */
function areValues(cells: readonly string[]): boolean {
  if (cells.length === 1 && /^-?[\d.]+[,;|\s]/.test(cells[0])) return true;
  return cells.every(isNumber) || cells.some((cell) => isNumber(cell) && !/^\d+$/.test(cell));
}
