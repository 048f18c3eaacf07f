/** Adjacency matrices, under each tool's convention. grid.ts finds the square, and heading.ts a stated convention. */
import type { EdgeData } from '../../protocol/protocol';
import { edgeWithMarks, type EndMark, hasCircle } from '../../protocol/edges';
import { checkLimit, ImportError, type ImportWarning, type ParsedFile, readsAs } from '../import/reader';
import { readGrid, type Grid } from './grid';
import { causesIn, type Convention, printoutIn } from './heading';
import { isValue, valueTable } from './printed';
import type { MatrixConvention } from '../import/sources';
import { filled, isNumber, shown, truthOf, withDecimalPoint, type Table } from '../table/table';
import { andMore, tableGraph } from '../table/table-edges';
import { countLines } from '../import/text-cursor';

/** The conventions whose values are end marks. causal-learn's 4 and 5 have a bidirected edge beside them. */
const MARKS: Partial<Record<Convention, Record<number, EndMark>>> = {
  showAmat: { 1: 'arrow', 2: 'tail' },
  'pcalg-pag': { 1: 'circle', 2: 'arrow', 3: 'tail' },
  'causal-learn': { [-1]: 'tail', 1: 'arrow', 2: 'circle', 4: 'tail', 5: 'arrow' },
};
const MEANINGS: Readonly<Record<Convention, string>> = {
  matrix: 'one in which the row causes the column',
  transposed: 'one in which the column causes the row',
  lingam: "LiNGAM's, in which the column causes the row",
  showAmat: "that of pcalg's showAmat",
  'pcalg-cpdag': "pcalg's amat.cpdag, in which the column causes the row",
  'pcalg-pag': "pcalg's amat.pag",
  'causal-learn': "causal-learn's",
};

/** Two nodes with a value that is not 0 in row `a`, column `b`, and perhaps one in row `b`, column `a`. */
interface Pair {
  readonly a: string;
  readonly b: string;
  readonly ab: number;
  readonly ba: number;
  readonly line: number;
}

/** What the text says of its own convention counts for more than the one that was `given`. */
export function readMatrix(source: string, given: MatrixConvention): ParsedFile {
  const printout = printoutIn(source);
  const convention = printout?.convention ?? byTitles(source, given);
  // The other conventions are those of programs, which write numbers.
  const isPlain = convention === 'matrix' || convention === 'transposed';
  const warnings: ImportWarning[] = [];
  const grid = readGrid(valueTable(printout?.text ?? source), isPlain, warnings);
  const names = grid.names ?? grid.rows.map((_, index) => defaultName(convention, index));
  const pairs = pairsOf(grid, names, convention);
  if (convention !== given && !(convention === 'showAmat' && given === 'matrix')) {
    const message = `the matrix is labelled as ${MEANINGS[convention]}, so it is read that way and not as ${given}`;
    warnings.unshift({ message, line: printout?.line });
  }
  const missing = grid.rows.find(({ cells }, at) => isMissing(cells[at] ?? ''));
  if (missing) warnings.push({ message: 'a missing value on the diagonal is read as 0', line: missing.line });
  const edges = edgesOf(pairs, convention, warnings);
  // pcalg codes MAGs as it does PAGs, and a PAG with no circle is its only member.
  const isMag = convention === 'pcalg-pag' && !edges.some(hasCircle);
  return tableGraph(names, edges, warnings, isMag ? 'mag' : undefined);
}

function byTitles(text: string, given: MatrixConvention): Convention {
  const causes = causesIn(text);
  if (causes === 'columns' && given === 'matrix') return 'transposed';
  return causes === 'rows' && (given === 'lingam' || given === 'pcalg-cpdag') ? 'matrix' : given;
}

function edgesOf(pairs: readonly Pair[], convention: Convention, warnings: ImportWarning[]): EdgeData[] {
  if (convention === 'matrix') return plainEdges(pairs, warnings);
  if (convention === 'transposed') return plainEdges(pairs, warnings).map(reversed);
  if (convention === 'lingam') return weightedEdges(pairs, false).map(reversed);
  const marks = MARKS[convention];
  return pairs.flatMap(({ a, b, ab, ba, line }) => {
    if (!marks) return edgeWithMarks(a, ba ? 'tail' : 'arrow', 'tail', b);
    const doubled = ab > 3;
    if (ba === 0 || doubled !== ba > 3 || ab + ba === 10)
      throw new ImportError(
        `${ab} in row ${shown(a)}, column ${shown(b)} with ${ba} in the opposite cell is no edge in ${convention}: ` +
          'give a mark for each end, or choose another convention',
        line,
      );
    // pcalg's cell holds the mark at its column's node, and causal-learn's the one at its row's.
    if (convention !== 'causal-learn') return edgeWithMarks(a, marks[ba], marks[ab], b);
    const edge = edgeWithMarks(a, marks[ab], marks[ba], b);
    return doubled ? [edge, { from: a, kind: '<->', to: b }] : edge;
  });
}

/** As each tool numbers its nodes. */
function defaultName(convention: Convention, index: number): string {
  if (convention === 'lingam') return `x${index}`;
  return `${convention.startsWith('pcalg') || convention === 'showAmat' ? '' : 'X'}${index + 1}`;
}

const reversed = (edge: EdgeData): EdgeData =>
  edge.kind === '->' ? { ...edge, from: edge.to, to: edge.from } : edge;

/** Far more than a matrix has, even as R prints it in blocks. It spares a long edge list one reading. */
const MOST_LINES = 50_000;

/** A square of values, or a wide block of them that no edge list would be. */
export const looksLikeMatrix = (text: string): boolean =>
  countLines(text) <= MOST_LINES &&
  readsAs(() => {
    const table = valueTable(text);
    if (isBlockOfValues(table) && !/^[^\w\n]{0,100}(from|source)\W+(to|target)\b/im.test(text)) return true;
    return isHollowSquare(readGrid(table, true, []));
  });

function isBlockOfValues({ rows }: Table): boolean {
  const wide = rows
    .map(filled)
    .filter((cells) => cells.length > 3 && cells.slice(1).every(isValue) && cells.some(isZero));
  return wide.length * 2 > rows.length && rows.length <= wide[0].length * 2;
}

/** `1,2` above `2,3` is square too, so the diagonal must be empty. */
const isHollowSquare = ({ rows }: Grid): boolean =>
  rows.length > 1 &&
  rows.every(({ cells }, at) => isZero(cells[at] ?? '') || isMissing(cells[at])) &&
  rows.every(({ cells }) => cells.every((cell) => cell === '' || isValue(cell)));

const isZero = (cell: string): boolean => valueOf(cell) === 0;
const isMissing = (cell: string): boolean => /^(#?n\/?a|nan|null|none)$/i.test(cell);

/** R prints a zero of a sparse or pcalg matrix as a dot. */
function valueOf(cell: string): number {
  if (cell === '0') return 0;
  if (isNumber(cell)) return Number(withDecimalPoint(cell));
  return /^[-.–—]?$/.test(cell) ? 0 : Number(truthOf(cell));
}

function pairsOf({ rows }: Grid, names: readonly string[], convention: Convention): Pair[] {
  const marks = MARKS[convention];
  const codes = convention === 'pcalg-cpdag' ? [1] : marks && Object.keys(marks).map(Number).sort();
  const checked = (row: number, column: number): number => {
    const { line, cells } = rows[row];
    const cell = cells[column];
    const value = row === column && isMissing(cell) ? 0 : valueOf(cell);
    if (value === 0 || (row !== column && (codes?.includes(value) ?? Number.isFinite(value)))) return value;
    const place = `${shown(cell)} in row ${shown(names[row])}, column ${shown(names[column])}`;
    const refusal = (fault: string): ImportError => new ImportError(`${place} ${fault}`, line);
    if (row === column) throw refusal('is on the diagonal, and no node causes itself: write 0');
    if (!Number.isFinite(value))
      throw refusal('does not say whether there is an edge: write a number, or 0 for none');
    const values = `${convention}'s values (0, ${codes?.join(', ')})`;
    throw refusal(`is not among ${values}: correct it, or choose another convention`);
  };
  const pairs: Pair[] = [];
  rows.forEach(({ line, cells }, row) => {
    for (let column = 0; column < cells.length; column++) {
      const ab = checked(row, column);
      if (ab === 0) continue;
      // The opposite cell is checked in its own turn, so that the first fault is the one reported.
      const ba = valueOf(rows[column].cells[row] ?? '');
      if (ba === 0 || row < column) pairs.push({ a: names[row], b: names[column], ab, ba, line });
    }
    checkLimit('edges', pairs.length);
  });
  return pairs;
}

function weightedEdges(pairs: readonly Pair[], hasUnoriented: boolean): EdgeData[] {
  const weighted = pairs.some(({ ab, ba }) => ab !== 1 || (ba !== 0 && ba !== 1));
  const edge = (from: string, kind: EdgeData['kind'], to: string, weight: number): EdgeData =>
    weighted ? { from, kind, to, attributes: { weight: String(weight) } } : { from, kind, to };
  return pairs.flatMap(({ a, b, ab, ba }) => {
    if (ab === ba && hasUnoriented) return [edge(a, '--', b, ab)];
    return ba === 0 ? [edge(a, '->', b, ab)] : [edge(a, '->', b, ab), edge(b, '->', a, ba)];
  });
}

function plainEdges(pairs: readonly Pair[], warnings: ImportWarning[]): EdgeData[] {
  const report = (found: readonly Pair[], outcome: string): void => {
    if (found.length === 0) return;
    const { a, b, line } = found[0];
    warnings.push({ message: `${shown(a)} and ${shown(b)}${andMore(found.length)} have ${outcome}`, line });
  };
  report(
    pairs.filter(({ ab, ba }) => ab === ba),
    'the same value in both directions, which is read as one unoriented edge: for feedback, write both arrows in a graph block',
  );
  report(
    pairs.filter(({ ab, ba }) => ba !== 0 && ab !== ba),
    'two different values, which is read as feedback: if the values are edge marks, choose pcalg-pag or causal-learn',
  );
  return weightedEdges(pairs, true);
}
