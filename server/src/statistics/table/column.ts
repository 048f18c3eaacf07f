/** Gathers the cells of one column, and gives them a type. */
import type { Column, ColumnType } from '../sample';
import type { Cursor } from './cursor';
import { fault, shown, type TableError } from './fault';

/** At most this many distinct whole numbers are categories. */
const FEW = 5;
const MISSING = new Set(['', 'NA', 'NaN', 'nan', '*', '.']);
const NUMBER = /^[-+−]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+−]?\d+)?$/i;
const GROUPED = /^[-+−]?[1-9]\d{0,2}(?:[.,'’\s]\d{3})+(?:[.,]\d+)?$/;
const WITH_UNIT = /^[-+−(]?\p{Sc}?\s?[-+−]?\d[\d.,\s]{0,30}(?:[%‰)-]|\p{Sc}|[\p{L}°/²³]{1,8})?$/u;
const GENOTYPE = /^(?:([a-z])\1)+$/;
const POWERS_OF_TEN = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
const [COMMA, MINUS, POINT, ZERO] = [44, 45, 46, 48];

export const isMissing = (cell: string): boolean => MISSING.has(cell);
export const isNumber = (cell: string): boolean => NUMBER.test(cell);

interface Cell {
  readonly text: string;
  readonly line: number;
}

/** How a column uses the point, or the comma. */
class Mark {
  count = 0;
  first?: Cell;
  /** Some number has it where it cannot part thousands, as in 1,5 or 0,125 but not 1,250. */
  isDecimal = false;

  note(cursor: Cursor, index: number): void {
    this.count++;
    if (this.isDecimal) return;
    const text = cursor.cell(index);
    this.first ??= { text, line: cursor.line };
    this.isDecimal = !GROUPED.test(text);
  }
}

/** What the rest of the table says about a number such as 1,250 or 1.250. */
export interface Decimals {
  readonly point: boolean;
  readonly comma: boolean;
}

export class ColumnReader {
  readonly point = new Mark();
  readonly comma = new Mark();
  private readonly numbers: Float64Array;
  private numberCount = 0;
  /** For each row, its word's place in `words` from 1, or 0. */
  private codes?: Int32Array;
  private readonly words = new Map<string, number>();
  private wordCount = 0;
  /** The line on which each of the words first stands. */
  private readonly wordLines: number[] = [];

  constructor(
    private readonly name: string,
    capacity: number,
  ) {
    this.numbers = new Float64Array(capacity);
  }

  /** A short decimal is read digit by digit, for speed: one division of two exact numbers rounds correctly. */
  add(row: number, cursor: Cursor, index: number): void {
    const text = cursor.cell(index);
    const end = text.length;
    const isNegative = end > 0 && text.charCodeAt(0) === MINUS;
    const start = isNegative ? 1 : 0;
    let whole = 0;
    let markAt = -1;
    for (let at = start; at < end; at++) {
      const code = text.charCodeAt(at);
      if (code >= ZERO && code <= ZERO + 9) whole = whole * 10 + (code - ZERO);
      else if (markAt < 0 && (code === POINT || code === COMMA)) markAt = at;
      else return this.addText(row, cursor, index);
    }
    const digits = end - start - (markAt < 0 ? 0 : 1);
    if (digits === 0 || digits > 300) return this.addText(row, cursor, index);
    const isComma = markAt >= 0 && text.charCodeAt(markAt) === COMMA;
    if (markAt >= 0) (isComma ? this.comma : this.point).note(cursor, index);
    let size = whole;
    if (whole > Number.MAX_SAFE_INTEGER || digits >= POWERS_OF_TEN.length) {
      const long = text.slice(start, end);
      size = parseFloat(isComma ? long.replace(',', '.') : long);
    } else if (markAt >= 0) size /= POWERS_OF_TEN[end - markAt - 1];
    this.numbers[row] = isNegative ? 0 - size : size;
    this.numberCount++;
  }

  private addText(row: number, cursor: Cursor, index: number): void {
    const text = cursor.cell(index);
    let code = this.words.get(text);
    const value = code === undefined && isNumber(text) ? valueOf(text) : NaN;
    if (Number.isFinite(value)) {
      this.numbers[row] = value;
      this.numberCount++;
      if (text.includes('.')) this.point.note(cursor, index);
      else if (text.includes(',')) this.comma.note(cursor, index);
      return;
    }
    this.numbers[row] = NaN;
    if (code === undefined) {
      if (isMissing(text)) return;
      this.words.set(text, (code = this.words.size + 1));
      this.wordLines.push(cursor.line);
    }
    (this.codes ??= new Int32Array(this.numbers.length))[row] = code;
    this.wordCount++;
  }

  firstLineOf(word: string): number | undefined {
    const code = this.words.get(word);
    return code && this.wordLines[code - 1];
  }

  /** As in a column printed to a fixed number of decimals. Thousands separators come and go with a number's size. */
  get hasPointsThroughout(): boolean {
    return this.point.count === this.numberCount;
  }

  read(rows: number, type: ColumnType | undefined, decimals: Decimals): Column | TableError {
    const values = this.numbers.subarray(0, rows);
    if (type === 'categorical') return this.categories(values);
    const words = [...this.words.keys()];
    if (words.length === 0) {
      const doubt = this.doubtfulMark(decimals);
      if (doubt) return doubt;
      const distinct = distinctOf(values, FEW);
      const isCoded =
        !type && distinct.length > 0 && distinct.length <= FEW && distinct.every(Number.isInteger);
      return isCoded ? this.categories(values) : { type: 'continuous', values, levels: [] };
    }
    const firstWord = { text: words[0], line: this.wordLines[0] };
    if (type && this.numberCount === 0 && words.every(isTruth)) {
      const { values: codes, levels } = this.categories(values);
      return {
        type,
        values: codes.map((code) => (code >= 0 ? Number(levels[code] === 'true') : NaN)),
        levels: [],
      };
    }
    if (words.every((word) => GROUPED.test(word)))
      return this.faultAt(firstWord, 'which has a thousands separator', 'Save the numbers without it.');
    if (!type && !this.isOfNumbers(values, words)) return this.respelling(words) ?? this.categories(values);
    const categorical = type ? '' : ' If the column holds categories, give its node [type = "categorical"].';
    return this.faultAt(
      firstWord,
      'which is not a number',
      `Write a plain number, or NA if it is missing.${categorical}`,
    );
  }

  /** Most cells are numbers; or there are too many numbers for categories, among a few words or with units. */
  private isOfNumbers(values: Float64Array, words: readonly string[]): boolean {
    if (this.numberCount >= this.wordCount) return true;
    const many = Math.max(FEW, words.length);
    if (this.numberCount > many && distinctOf(values, many).length > many) return true;
    return words.length > 2 * FEW && words.filter((word) => WITH_UNIT.test(word)).length > 0.9 * words.length;
  }

  /** `Male` and `male` may be one category or two. Truth values are one, and genotypes such as `Aa` and `aa` are two. */
  private respelling(words: readonly string[]): TableError | undefined {
    if (words.every(isTruth)) return undefined;
    const firsts = new Map<string, number>();
    for (const [place, text] of words.entries()) {
      const key = text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').replace(/\.$/, '');
      const first = firsts.get(key);
      if (first === undefined) firsts.set(key, place);
      else if (words[first].normalize() !== text.normalize() && !GENOTYPE.test(key))
        return this.faultAt(
          { text, line: this.wordLines[place] },
          `which line ${this.wordLines[first]} spells another way`,
          'Spell each category one way. If the two differ, give the node [type = "categorical"].',
        );
    }
    return undefined;
  }

  private doubtfulMark(decimals: Decimals): TableError | undefined {
    const { point, comma } = this;
    const hint = 'Save the numbers with one decimal mark and no thousands separator.';
    if (point.first && comma.first) {
      const rarer = point.count < comma.count ? point.first : comma.first;
      return this.faultAt(
        rarer,
        `but other numbers there have a ${rarer === point.first ? 'comma' : 'point'}`,
        hint,
      );
    }
    for (const name of ['point', 'comma'] as const) {
      const { first, isDecimal } = this[name];
      if (first && !isDecimal && !decimals[name])
        return this.faultAt(
          first,
          `whose ${name} may mark decimals or thousands`,
          'Save the table with commas between cells, decimal points and no thousands separator.',
        );
    }
    return undefined;
  }

  private faultAt({ text, line }: Cell, clause: string, hint: string): TableError {
    return fault(`line ${line} has ${shown(text)} in the column ${shown(this.name)}, ${clause}`, hint, line);
  }

  private categories(numbers: Float64Array): Column {
    const { codes } = this;
    const distinct = distinctOf(numbers, Infinity).sort((a, b) => a - b);
    const spelled = [...this.words.keys()];
    const areTruths = spelled.every(isTruth);
    const words = spelled.map((word) => (areTruths ? word.toLowerCase() : word.normalize()));
    const sorted = [...new Set(words)].sort();
    const placeOfNumber = new Map(distinct.map((number, place) => [number, place]));
    const placeOfWord = new Map(sorted.map((word, place) => [word, distinct.length + place]));
    const placeOfCode = [NaN, ...words.map((word) => placeOfWord.get(word) ?? NaN)];
    const values = new Float64Array(numbers.length);
    for (let row = 0; row < values.length; row++) {
      const number = numbers[row];
      values[row] = Number.isNaN(number)
        ? placeOfCode[codes?.[row] ?? 0]
        : (placeOfNumber.get(number) ?? NaN);
    }
    return { type: 'categorical', values, levels: [...distinct.map(String), ...sorted] };
  }
}

const isTruth = (word: string): boolean => /^(?:true|false)$/i.test(word);

function valueOf(number: string): number {
  const plain = Number(number);
  return Number.isNaN(plain) ? Number(number.replace(',', '.').replaceAll('−', '-')) : plain;
}

/** It stops at one more than `most`. */
function distinctOf(values: Float64Array, most: number): number[] {
  const seen = new Set<number>();
  for (let row = 0; row < values.length && seen.size <= most; row++)
    if (!Number.isNaN(values[row])) seen.add(values[row]);
  return [...seen];
}
