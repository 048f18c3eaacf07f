/** Edge lists: tables with an edge in each row. layout.ts finds the columns, and this file makes the edges. */
import { BLOCK_KINDS } from '../shared/block-kind';
import type { EdgeData, GraphData } from '../../protocol/protocol';
import {
  fromCell,
  isComment,
  isNumber,
  readTable,
  shown,
  skipped,
  truthOf,
  withDecimalPoint,
} from '../table/table';
import type { Row, Table } from '../table/table';
import { flagKinds, marksOf } from './kinds';
import { findHeader, layOut, type Layout, LOOSE_KIND_HEADER, namedEnds } from './layout';
import { edgeWithMarks, END_MARKS, hasCircle } from '../../protocol/edges';
import { checkLimit, ImportError, type ImportWarning, type ParsedFile, readsAs } from '../import/reader';
import { looksLikeMatrix } from '../matrix/read';
import { namesInList } from './name-lists';
import { networkxTable } from './networkx';
import { andMore, tableGraph } from '../table/table-edges';
import { Remarks } from '../import/text-cursor';
import { bothWays, isMutualEdge, withoutOpposedSigns, withSign } from '../shared/signs';
import { symbolColumns } from './symbols';
import { opposites } from '../import/parallel-edges';

/** Headers, titles and notes, which only the whole table tells from edges. */
const SPARE_ROWS = 100;

function sizeCheck(start: Table): (row: Row) => void {
  const unnamed = ({ from, to }: Layout['columns']): number[] => [from, to];
  const [from, to] = findHeader(start)?.ends ?? unnamed(layOut(start, []).columns);
  const names = new Set<string>();
  let edges = 0;
  return (row) => {
    const [a, b] = [cellAt(row, from), cellAt(row, to)];
    if (!a || !b || isComment(row)) return;
    checkLimit('edges', ++edges - SPARE_ROWS);
    checkLimit('nodes', names.add(a).add(b).size - 2 * SPARE_ROWS);
  };
}

function tableOf(text: string): Table {
  const table = networkxTable(text) ?? readTable(text, (sample) => (findHeader(sample) ? 1 : 0), sizeCheck);
  const header = findHeader(table);
  const isPlain = header && namedEnds(table.rows[header.index]);
  if (isPlain || table.rows.every(({ cells }) => cells.length < 3) || !looksLikeMatrix(text)) return table;
  throw new ImportError(
    'this is an adjacency matrix, not an edge list: read it as matrix, lingam, pcalg-cpdag, pcalg-pag or causal-learn',
  );
}

export function readEdgeList(text: string): ParsedFile {
  const warnings: ImportWarning[] = [];
  const layout = layOut(tableOf(text), warnings);
  const { columns, body } = layout;
  const names = new Set<string>();
  const edges: EdgeData[] = [];
  const lines: number[] = [];
  const fromsIn = endReader(layout, columns.from, columns.to);
  const tosIn = endReader(layout, columns.to, columns.from);
  for (const row of body) {
    const [froms, tos] = [fromsIn(row), tosIn(row)];
    for (const name of froms) names.add(name);
    for (const name of tos) names.add(name);
    checkLimit('nodes', names.size);
    for (const from of froms)
      for (const to of tos) {
        checkLimit('edges', edges.push(edgeOf(row, from, to, layout)));
        lines.push(row.line);
      }
    if (froms.length > 0 && tos.length > 0) continue;
    const only = froms[0] ?? tos[0];
    if (only === undefined) warnings.push(skipped(row, 'a row that names no node'));
    else if (marksOf(cellAt(row, columns.kind)))
      warnings.push({
        message: `the edge at ${shown(only)} has no other end, so only the node is kept`,
        line: row.line,
      });
  }
  if (names.size === 0) warnings.push({ message: 'the table has no rows below its header' });
  if (names.has('NA') && columns.kind === undefined)
    warnings.push({
      message: '"NA" is read as a node: if it stands for a missing value, leave those cells empty',
    });
  const zero = edges.findIndex(({ attributes }) => attributes?.weight && Number(attributes.weight) === 0);
  if (zero >= 0)
    warnings.push({
      message: 'a row with weight 0 is still an edge: delete the rows that are not',
      line: lines[zero],
    });
  const stated = statedKind(layout, edges);
  const remarks = new Remarks(text);
  const signed = withoutOpposedSigns(edges.map(withSign), remarks);
  const symbols = symbolColumns(layout.keys);
  const isNetwork = symbols ?? signed.some(({ attributes }) => /^[-+]$/.test(attributes?.sign ?? ''));
  if (isNetwork && !stated && !edges.some(hasCircle)) {
    const loose = signed.map((edge): EdgeData =>
      symbols?.isUnordered || isMutualEdge(edge) ? { ...edge, kind: '--' } : edge,
    );
    const arrows = bothWays(loose, remarks);
    return tableGraph(names, arrows, [...warnings, ...remarks.warnings()], 'graph');
  }
  const read = columns.kind === undefined ? withoutKinds(signed, lines, layout, warnings) : signed;
  return tableGraph(names, read, [...warnings, ...remarks.warnings()], stated);
}

/** A known header, or at least two rows that are plainly pairs of names. */
export const looksLikeEdgeList = (text: string): boolean =>
  readsAs(() => {
    const table = tableOf(text);
    if (findHeader(table)) return true;
    const { columns, body } = layOut(table, []);
    const pairs = body.filter(({ cells }) => cells[columns.from] && cells[columns.to]);
    const isName = (cell: string): boolean => !/[{}[\]=;@]|->|<-|--|^\d+\.$/.test(cell);
    const hasNames = ({ cells }: Row): boolean => isName(cells[columns.from]) && isName(cells[columns.to]);
    if (table.spaced && columns.kind !== undefined) return false;
    return pairs.length > Math.max(1, body.length / 2) && pairs.every(hasNames);
  });

const cellAt = ({ cells }: Row, column: number | undefined): string =>
  column === undefined ? '' : (cells[column] ?? '');

/** Gives the names that a row has in `column`. The edges' other ends are in `other`. */
function endReader({ columns, keys, body }: Layout, column: number, other: number): (row: Row) => string[] {
  if (keys[column] === 'parents' || keys[column] === 'children') {
    const known = new Set(body.map((row) => fromCell(cellAt(row, other))).filter((name) => name !== ''));
    return (row) => namesInList(cellAt(row, column), known);
  }
  const symbols = symbolColumns(keys);
  const number = symbols?.numbers[symbols.ends.indexOf(column)];
  return (row) => {
    const symbol = cellAt(row, column);
    // All that lack a symbol would otherwise be one node.
    const cell = (/^(-|NA|NaN|)$/i.test(symbol) && cellAt(row, number)) || symbol;
    // R fills the row of a node that has no edge, as in ggdag's table.
    return cell === '' || (cell === 'NA' && cellAt(row, columns.kind) === 'NA') ? [] : [fromCell(cell)];
  };
}

function edgeOf(row: Row, from: string, to: string, { columns, keys }: Layout): EdgeData {
  let kind = cellAt(row, columns.kind) || '->';
  const flags = columns.kind === undefined ? undefined : flagKinds(keys[columns.kind]);
  if (flags && (truthOf(kind) === true || /^(t|yes|1(\.0+)?|x)$/i.test(kind))) kind = flags[0];
  else if (flags && (truthOf(kind) === false || /^(f|no|0(\.0+)?)$/i.test(kind))) kind = flags[1];
  const marks = kind === '->' ? END_MARKS[kind] : marksOf(kind);
  if (!marks)
    throw new ImportError(
      `${shown(kind)} is not a kind of edge: write ->, <-, <->, --, o->, o-o, o--, directed, bidirected or undirected, ` +
        'or rename the column to keep it as an attribute',
      row.line,
    );
  const edge = edgeWithMarks(from, marks[0], marks[1], to);
  const entries = columns.attributes
    .filter(([column]) => row.cells[column])
    .map(([column, key]): [string, string] => {
      const cell = row.cells[column];
      return [key, isNumber(cell) ? withDecimalPoint(cell) : fromCell(cell)];
    });
  return entries.length > 0 ? { ...edge, attributes: Object.fromEntries(entries) } : edge;
}

function statedKind({ columns, body }: Layout, edges: readonly EdgeData[]): GraphData['kind'] | undefined {
  const stated = body.find((row) => cellAt(row, columns.block) !== '');
  if (stated) {
    const cell = cellAt(stated, columns.block);
    const kind = BLOCK_KINDS.find((block) => block === cell.toLowerCase());
    if (kind) return kind;
    throw new ImportError(`${shown(cell)} is not a block: write graph, lmg, mag, cpdag or pag`, stated.line);
  }
  const withKind = (word: RegExp): Row | undefined =>
    body.find((row) => word.test(cellAt(row, columns.kind)));
  if (!withKind(/^selection$/i) || edges.some(hasCircle)) return undefined;
  const unoriented = withKind(/^undirected$/i);
  if (!unoriented) return 'graph';
  throw new ImportError(
    'no block holds both selection and undirected edges: use one of the two',
    unoriented.line,
  );
}

/** With no column for the kind, a pair listed both ways is bnlearn's undirected arc, or else feedback. */
function withoutKinds(
  edges: readonly EdgeData[],
  lines: readonly number[],
  { columns, keys }: Layout,
  warnings: ImportWarning[],
): readonly EdgeData[] {
  const reverse = opposites(edges);
  const mutual = [...edges.keys()].filter((index) => (reverse[index] ?? -1) > index);
  const loose = keys.find((key) => LOOSE_KIND_HEADER.test(key));
  if (keys.includes('strength') && keys.includes('direction')) {
    if (mutual.length > 0)
      throw new ImportError(
        "this is bnlearn's table of arc strengths, which lists candidates in both directions and is not a graph: " +
          'save arcs(averaged.network(x)) instead',
        lines[mutual[0]],
      );
    warnings.push({ message: 'every row is read as an edge, whatever its strength and direction' });
  } else if (loose)
    warnings.push({
      message: `the column ${shown(loose)} names no kind of edge, so it is kept as an attribute and every edge is ->`,
    });
  if (mutual.length === 0) return edges;
  const text = (index = 0): string => JSON.stringify(edges[index].attributes);
  const merges =
    keys[columns.from] === 'from' && mutual.every((index) => text(index) === text(reverse[index]));
  const { from, to } = edges[mutual[0]];
  warnings.push({
    message:
      `${shown(from)} and ${shown(to)} are listed in both directions${andMore(mutual.length)}, ` +
      (merges
        ? 'which is read as bnlearn means it, one unoriented edge: for feedback, add a column "kind" that says "directed"'
        : 'which is read as feedback: for one unoriented edge, add a column "kind" that says "undirected"'),
    line: lines[mutual[0]],
  });
  if (!merges) return edges;
  return edges.flatMap((edge, index): EdgeData[] => {
    const other = reverse[index];
    if (other === undefined) return [edge];
    return other > index ? [{ ...edge, kind: '--' }] : [];
  });
}
