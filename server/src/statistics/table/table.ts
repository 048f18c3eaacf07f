/** Reads a table of data, as people save it, into columns. */
import type { Search } from '../../base/search';
import type { Column, ColumnType } from '../sample';
import { ColumnReader, isNumber, type Decimals } from './column';
import { afterLines, Cursor } from './cursor';
import { fault, shown, type TableError } from './fault';
import { findLayout, type Layout } from './layout';

export type { TableError };

/** Just under the longest string that Node can hold. */
export const MAX_TABLE_BYTES = 500_000_000;
const MAX_TABLE_CELLS = 50_000_000;
const MAX_COLUMNS = 100_000;

export interface Table {
  readonly kind: 'table';
  readonly rows: number;
  /** A column with no name, such as R's row names or the index of pandas, is left out. */
  readonly names: readonly string[];
  /** Rows count from 0, and lines from 1. */
  lineOf(row: number): number;
  /** The column of `names[index]`: the same object each time. A fault in one column harms no other. */
  column(index: number, type?: ColumnType): Column | TableError;
}

export interface TableOptions {
  /** Names that the header is likely to have, which tell it from a title. */
  readonly wanted?: Iterable<string>;
  /** Told the share that is read, before each pause. */
  readonly progress?: (fraction: number) => void;
}

const CHARACTERS_BETWEEN_PAUSES = 50_000;
const LINES_BETWEEN_PAUSES = 20_000;
const TOTAL = /^(?:(?:grand )?totals?|sum|mean|average):?$/i;
const REMARK = /^(?:```$|\*+\s|\p{L}[\p{L} ]{0,30}:\s|[[(]?\d+ (?:rows|records)\b)/u;
const RULE = /^[-=:+]{3,}$/;

const counted = (count: number): string => count.toLocaleString('en-US');

const tooLarge = (limit: string): TableError =>
  fault(
    `it has more than ${limit}, which is the limit`,
    'Keep only the columns that you test, or fewer rows.',
  );

export function* readTable(text: string, options: TableOptions = {}): Search<Table | TableError> {
  if (text.length > MAX_TABLE_BYTES) return tooLarge(`${MAX_TABLE_BYTES / 1e6} MB`);
  const foreign = notText(text.slice(0, 4096));
  if (foreign) return foreign;
  const layout = yield* findLayout(text, options.wanted ?? []);
  if (!layout) return fault('it is empty');
  const { header, names } = layout;
  if (header.count > MAX_COLUMNS) return tooLarge(`${counted(MAX_COLUMNS)} columns`);
  if (!layout.isNamed)
    return fault(
      `it has no header: line ${header.line} holds values`,
      'Add a first line with the name of each column.',
      header.line,
    );
  const mostRows = MAX_TABLE_CELLS / names.length;
  const start = afterLines(text, 0, header.nextLine - 1);
  const capacity = yield* countFilledLines(text, start, mostRows);
  if (capacity > mostRows) return tooLarge(`${counted(MAX_TABLE_CELLS)} cells`);
  return yield* readRows(text, start, layout, capacity, options);
}

function notText(start: string): TableError | undefined {
  const hint = 'Save it as CSV UTF-8.';
  if (start.startsWith('PK\x03\x04'))
    return fault('it is a workbook or an archive, not a table of text', hint);
  if (start.includes('\0')) return fault('it is not UTF-8 text: it may be UTF-16 or a workbook', hint);
  if (/^\s*<(?:\?xml|!doctype|html|table)/i.test(start))
    return fault('it is XML or HTML, not a table of text', hint);
  if (/^\s*(?:\[\s*[[{]|\{\s*")/.test(start)) return fault('it is JSON, not a table of text', hint);
  return undefined;
}

/** There are no more rows than this. It stops at one more than `most`. */
function* countFilledLines(text: string, start: number, most: number): Search<number> {
  let lines = /[\r\n]/.test(text.slice(-1)) ? 0 : 1;
  let steps = 0;
  for (const end of '\n\r')
    for (let at = text.indexOf(end, start); at >= 0 && lines <= most; at = text.indexOf(end, at + 1)) {
      if (text[at - 1] !== '\n' && text[at - 1] !== '\r') lines++;
      if (++steps % LINES_BETWEEN_PAUSES === 0) yield;
    }
  return lines;
}

function* readRows(
  text: string,
  start: number,
  layout: Layout,
  capacity: number,
  { progress }: TableOptions,
): Search<Table | TableError> {
  const { header, names, separator } = layout;
  const cursor = new Cursor(text, separator, start, header.nextLine);
  const places = [...names.keys()].filter((place) => names[place] !== '');
  const readers: ColumnReader[] = [];
  for (const place of places) if (readers.push(new ColumnReader(names[place], capacity)) % 20 === 0) yield;
  const lines = new Int32Array(capacity);
  let rows = 0;
  let pauseAt = 0;
  let blankLine = 0;
  // A note is in order under the table, and a fault inside it.
  let note: TableError | undefined;
  while (cursor.next()) {
    if (cursor.at > pauseAt) {
      pauseAt = cursor.at + CHARACTERS_BETWEEN_PAUSES;
      progress?.(Math.min(1, cursor.at / text.length));
      yield;
    }
    const { line } = cursor;
    if (cursor.used === 0 || (rows === 0 && cursor.cells().every((cell) => !cell || RULE.test(cell)))) {
      blankLine = line;
      continue;
    }
    const fits = fitsLayout(cursor, layout);
    if (!fits || (cursor.used === 1 && names.length > 1)) {
      const first = cursor.cell(0);
      if (first.startsWith('#') && !fits && (cursor.used === 1 || /^#+(?:\s|$)/.test(first))) continue;
      const isSetOff = note !== undefined || blankLine === line - 1;
      const isProse = cursor.used === 1 && !isNumber(first) && (isSetOff || REMARK.test(first));
      if (isProse && (!fits || REMARK.test(first) || first.includes(' '))) {
        // With all its separators it has no value for a test to use, wherever it stands.
        if (!fits) note ??= ragged(cursor, layout);
        continue;
      }
    }
    if (note) return note;
    if (cursor.isBroken)
      return fault(
        `line ${line} has a quote that is not closed`,
        'End the cell with ", and double each " in it.',
        line,
      );
    if (!fits) return ragged(cursor, layout);
    if (
      text.length - cursor.at < 1000 &&
      rows > 1 &&
      isTotal(cursor, places[0] === 0 ? readers[0] : undefined)
    )
      return fault(
        `line ${line} is a summary, ${shown(cursor.cell(0))}, not an observation`,
        'Delete that line.',
        line,
      );
    addRow(rows, cursor, readers, places);
    lines[rows++] = line;
  }
  if (rows === 0)
    return note ?? fault(`it has no rows under its header, on line ${header.line}`, undefined, header.line);
  const again = readers[0].firstLineOf(names[places[0]]);
  if (
    again &&
    readers.length > 2 &&
    readers.every((reader, at) => reader.firstLineOf(names[places[at]]) === again)
  )
    return fault(`line ${again} repeats the header`, 'Delete that line.', again);
  return tableOf(layout, readers, lines.subarray(0, rows));
}

function addRow(
  row: number,
  cursor: Cursor,
  readers: readonly ColumnReader[],
  places: readonly number[],
): void {
  for (let index = 0; index < places.length; index++) readers[index].add(row, cursor, places[index]);
}

/** Separators at the end of a row may come and go, so long as every named column has its cell. */
function fitsLayout({ count, used }: Cursor, layout: Layout): boolean {
  const width = layout.names.length;
  if (count === layout.count) return used <= Math.max(width, layout.header.count);
  return used === width || (used < width && count > layout.count);
}

function ragged({ line, count, used }: Cursor, layout: Layout): TableError {
  const width = layout.names.length;
  const cells = used > width ? used : Math.min(count, Math.max(used, count - (layout.count - width)));
  const hint =
    cells > width
      ? 'Put quotes around a cell that holds the separator, and give each column a name.'
      : 'Give the row a cell for each column, with NA where a value is missing.';
  return fault(
    `line ${line} has ${cells} ${cells === 1 ? 'cell' : 'cells'}, but the table has ${width} ${width === 1 ? 'column' : 'columns'}`,
    hint,
    line,
  );
}

/** A category may have such a name too, but then earlier rows have it. */
const isTotal = (cursor: Cursor, first: ColumnReader | undefined): boolean =>
  TOTAL.test(cursor.cell(0)) && !first?.firstLineOf(cursor.cell(0));

function tableOf(layout: Layout, readers: readonly ColumnReader[], lines: Int32Array): Table {
  const { separator, header } = layout;
  const names = layout.names.filter(Boolean);
  const hasPoints = readers.some(({ point }) => point.isDecimal);
  const hasCommas = readers.some(({ comma }) => comma.isDecimal);
  const decimalsOf = (reader: ColumnReader): Decimals => ({
    point: hasCommas
      ? hasPoints && separator === ','
      : hasPoints || separator === ',' || (separator !== ';' && reader.hasPointsThroughout),
    comma: hasCommas && !hasPoints,
  });
  const read = (index: number, type?: ColumnType): Column | TableError => {
    const name = names[index];
    if (names.indexOf(name) === names.lastIndexOf(name))
      return readers[index].read(lines.length, type, decimalsOf(readers[index]));
    return fault(
      `line ${header.line} names more than one column ${shown(name)}`,
      'Rename all but one.',
      header.line,
    );
  };
  const columns = new Map<string, Column | TableError>();
  return {
    kind: 'table',
    rows: lines.length,
    names,
    lineOf: (row) => lines[row],
    column(index, type) {
      const key = `${index} ${type}`;
      const column = columns.get(key) ?? read(index, type);
      columns.set(key, column);
      return column;
    },
  };
}
