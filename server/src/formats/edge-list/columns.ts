import type { EndMark } from '../../protocol/edges';
import { fromCell } from '../table/cell-text';
import { ImportError } from '../import/reader';
import { filled, isComment, isDistinct, isNumber, shown, type Row, type Table } from '../table/table';

/** Where an edge list keeps what. */
export interface Columns {
  readonly from: number;
  readonly to: number;
  readonly kind?: number;
  /** The kind of block, as our own export states it. */
  readonly block?: number;
  readonly attributes: readonly (readonly [column: number, key: string])[];
}

/** The earlier pair wins where a table has several, as `source` may also be a citation. */
const ENDS = (
  'from to,cause effect,parent child,source target,src dst,src tgt,source dest,origin destination,tail head,' +
  'start end,regulator target,tf target,upstream downstream,predictor response,source sink,' +
  'regulatory target,independent dependent,ursache wirkung,von nach,quelle ziel,causa efecto,origen destino,' +
  'de ver,cause effet,van naar,oorzaak gevolg'
)
  .split(',')
  .map((pair) => pair.split(' '));
/** As likely the first edge of a table as its header. */
const ROLE_ENDS = [
  ['exposure', 'outcome'],
  ['treatment', 'outcome'],
];
/** These are also names of nodes, so they head a table only if they stand nowhere else in it. */
const DOUBTFUL_ENDS = [
  ...ROLE_ENDS,
  ...['node', 'variable', 'name'].flatMap((node) => [
    ['parents', node],
    ['parent', node],
    [node, 'children'],
    [node, 'child'],
  ]),
  ['parents', 'children'],
  ['parent', 'children'],
  ['name', 'to'],
];
const NUMBERED = /^(node|vertex|var|variable|gene|protein|v|x|col|column)(\d+|[a-z])$/;
const KIND_HEADER = /^(kind|edgekind|edgetype|arrow|arrowtype|e)$/;
/** These as often hold something else, such as activation and inhibition. */
export const LOOSE_KIND_HEADER =
  /^(type|edge|link|interaction|relation|relationship|direction|orientation)(type)?$/;
const ID_HEADER = /^(|id|edgeid|rowid|index|idx|row|no|nr|unnamed\d+)$/;
const HEADER_DEPTH = 40;

export const headerKey = (cell: string): string => cell.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

const WORDS = new Map([
  ['directed', '->'],
  ['causes', '->'],
  ['bidirected', '<->'],
  ['bidirectional', '<->'],
  ['undirected', '--'],
  ['unoriented', '--'],
  ['selection', '--'],
  ['nondirected', 'o-o'],
  ['partiallyoriented', 'o->'],
  ['partiallydirected', 'o->'],
]);
const SYMBOLS: Readonly<Record<string, string>> = {
  '→': '->',
  '←': '<-',
  '↔': '<->',
  '–': '--',
  '—': '--',
  '@': 'o',
};

/** The marks at an edge's two ends, from an arrow or a word. */
export function marksOf(cell: string): readonly [EndMark, EndMark] | undefined {
  const arrow = WORDS.get(headerKey(cell)) ?? fromCell(cell).replace(/[→←↔–—@]/g, (sign) => SYMBOLS[sign]);
  const match = arrow.length > 1 ? /^([<o]?)-+([>o]?)$/i.exec(arrow) : null;
  const mark = (end: string): EndMark => (end === '' ? 'tail' : /o/i.test(end) ? 'circle' : 'arrow');
  return match ? [mark(match[1]), mark(match[2])] : undefined;
}

/** The kinds that true and false stand for under a header such as `directed`. */
export function flagKinds(key = ''): readonly [string, string] | undefined {
  const word = key.replace(/^is/, '');
  if (word === 'directed') return ['->', '--'];
  return /^(undirected|bidirected|bidirectional)$/.test(word) ? [word, '->'] : undefined;
}

export interface Header {
  readonly index: number;
  readonly from: number;
  readonly to: number;
}

export function findHeader({ rows, spaced }: Table): Header | undefined {
  const above = new Set<string>();
  for (const [index, row] of rows.slice(0, HEADER_DEPTH).entries()) {
    const ends = namedEnds(row) ?? doubtfulEnds(row, rows) ?? numberedEnds(row, rows);
    const below = rows.slice(index + 1, index + HEADER_DEPTH);
    const isProse = spaced && below.length > 0 && below.every(({ cells }) => cells.length < row.cells.length);
    if (ends && !isProse && !ends.some((column) => above.has(row.cells[column])))
      return { index, from: ends[0], to: ends[1] };
    if (!spaced && filled(row).length > 1) for (const cell of row.cells) above.add(cell);
  }
  return undefined;
}

export function namedEnds({ cells }: Row): readonly [number, number] | undefined {
  const keys = cells.map((cell) =>
    headerKey(cell.replace(/ \([^()]*\)$/, '')).replace(
      /^node|(node|variable|var|gene)?(name|id|symbol)?s?$/g,
      '',
    ),
  );
  const pair = ENDS.find((words) => words.every((word) => keys.includes(word)));
  if (pair) return [keys.indexOf(pair[0]), keys.indexOf(pair[1])];
  // As DAGitty's edges() names them.
  if (keys.join().includes('v,w,e')) return [keys.indexOf('v'), keys.indexOf('w')];
  return undefined;
}

/** An arrow or a weight, which no header has. */
const isEdgeDetail = (cell: string): boolean =>
  isNumber(cell) || (!WORDS.has(headerKey(cell)) && marksOf(cell) !== undefined);

/** Whether a row that was taken for the header could as well be an edge. */
export function mayBeEdge({ cells }: Row, body: readonly Row[]): boolean {
  const title = cells.map(headerKey).join();
  if (/^from,+to\b/.test(title)) return false;
  if (cells.length > 2) return cells.some(isEdgeDetail);
  return (
    ROLE_ENDS.some((pair) => pair.join() === title) ||
    body.some((row) => row.cells.includes(cells[0]) || row.cells.includes(cells[1]))
  );
}

function doubtfulEnds(row: Row, rows: readonly Row[]): readonly [number, number] | undefined {
  const keys = row.cells.map(headerKey);
  const pair = DOUBTFUL_ENDS.find((words) => words.every((word) => keys.includes(word)));
  if (!pair || row.cells.some(isEdgeDetail)) return undefined;
  const [from, to] = pair.map((word) => keys.indexOf(word));
  const place = rows.indexOf(row);
  const fits = ({ cells }: Row, index: number): boolean => {
    if (index <= place) return index === place || cells.length !== row.cells.length;
    // Numbers under such a header are a data set or counts, unless the nodes are numbered.
    const [a, b] = [cells[from] ?? '', cells[to] ?? ''];
    const isData = isNumber(a) && (ROLE_ENDS.includes(pair) || (b !== '' && !isNumber(b)));
    return !isData && !cells.includes(row.cells[from]) && !cells.includes(row.cells[to]);
  };
  return rows.length > place + 1 && rows.every(fits) ? [from, to] : undefined;
}

/** `node1,node2` is a header, unless it is one edge among `node3`, `node4` and so on. */
function numberedEnds(row: Row, rows: readonly Row[]): readonly [number, number] | undefined {
  const keys = row.cells.map(headerKey);
  const from = keys.findIndex((key) => NUMBERED.test(key) && /\D[1a]$/.test(key));
  if (from < 0) return undefined;
  const stem = keys[from].slice(0, -1);
  const to = keys.indexOf(stem + (keys[from].endsWith('1') ? '2' : 'b'));
  if (to < 0 || keys.includes(`${stem}3`)) return undefined;
  const isLabel = (key: string): boolean =>
    KIND_HEADER.test(key) || LOOSE_KIND_HEADER.test(key) || key === 'weight';
  const isKin = (cell = ''): boolean => NUMBERED.exec(headerKey(cell))?.[1] === stem;
  const isEdge = (): boolean =>
    rows.some(({ cells }) =>
      cells[from] !== row.cells[from] || cells[to] !== row.cells[to]
        ? isKin(cells[from]) || isKin(cells[to])
        : false,
    );
  return keys[0] === '' || keys.some(isLabel) || !isEdge() ? [from, to] : undefined;
}

const columnOf = (rows: readonly Row[], column: number): string[] =>
  rows.map(({ cells }) => cells[column] ?? '').filter((cell) => cell !== '');

export function namedColumns(header: Row, { from, to }: Header, body: readonly Row[]): Columns {
  const keys = header.cells.map(headerKey);
  const others = [...keys.keys()].filter((column) => column !== from && column !== to);
  const twin = others.find((column) => keys[column] === keys[from] || keys[column] === keys[to]);
  if (twin !== undefined)
    throw new ImportError(`two columns are headed ${shown(header.cells[twin])}: rename one`, header.line);
  const holdsKinds = (column: number): boolean => {
    const cells = columnOf(body, column);
    if (LOOSE_KIND_HEADER.test(keys[column])) return cells.some(marksOf);
    if (flagKinds(keys[column]) || (cells.length > 0 && cells.every(marksOf))) return true;
    // Dashes also stand for a sign or for nothing, but arrows among other text are kinds with a slip.
    return (
      cells.filter((cell) => marksOf(cell) && /[^-–—]/.test(cell)).length * 2 >= Math.max(cells.length, 1)
    );
  };
  const kind = others.find((column) => KIND_HEADER.test(keys[column])) ?? others.find(holdsKinds);
  const block = others.find((column) => keys[column] === 'cgraphblock');
  const taken = new Set<string>();
  const attributes = others
    .filter((column) => column !== kind && column !== block)
    .filter((column) => column > Math.min(from, to) || !ID_HEADER.test(keys[column]))
    .map((column): [number, string] => {
      const title = fromCell(header.cells[column]).replace(
        /^edge\.|^(weight|label|sign|lag)$/i,
        (_, key = '') => String(key).toLowerCase(),
      );
      const key = title === '' || taken.has(title) ? `${title || 'column'}${column + 1}` : title;
      taken.add(key);
      return [column, key];
    });
  return { from, to, kind, block, attributes };
}

/** With no header: two names, perhaps after a row number, with an arrow or a weight. Nothing else is plain. */
export function unnamedColumns(body: readonly Row[]): Columns {
  const used = new Set<number>();
  for (const { cells } of body) cells.forEach((cell, column) => cell !== '' && used.add(column));
  let columns = [...used].sort((a, b) => a - b);
  const kind = columns.slice(1).find((column) => columns.length > 2 && columnOf(body, column).some(marksOf));
  columns = columns.filter((column) => column !== kind);
  const isNumeric = (column: number): boolean =>
    columnOf(body, column).every((cell) => isNumber(cell) || /^\[\d+\]$/.test(cell));
  if (columns.length > 2 && isNumeric(columns[0]) && isDistinct(columnOf(body, columns[0])))
    if (!isNumeric(columns[1]) && !isNumeric(columns[2])) columns.shift();
  const [from, to, weight] = columns;
  const first = body.find((row) => !isComment(row));
  const isHeaded = kind !== undefined && first?.cells[kind] && !marksOf(first.cells[kind]);
  if (columns.length < 2 || columns.length > 3 || isHeaded || (columns.length === 3 && !isNumeric(weight)))
    throw new ImportError(
      `cannot tell which columns of ${shown(first?.cells.join(', ') ?? '')} hold an edge's ends: head them "from" and "to"`,
      first?.line,
    );
  return { from, to, kind, attributes: columns.length === 3 ? [[weight, 'weight']] : [] };
}
