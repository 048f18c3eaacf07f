import type { EdgeData } from '../../protocol/protocol';
import { csvText, toCell } from '../table/table';
import { hasCircle } from '../../protocol/edges';
import { impliedKind } from '../table/table-edges';
import { writtenKind } from '../shared/block-kind';
import { withSign } from '../shared/signs';
import type { ViewData } from '../view-data';

/** One row an edge, then one for each isolated node. igraph takes the first two columns for the ends. */
export function writeCsv(view: ViewData, warn: (message: string) => void): string {
  const { nodes, edges, experiments } = view;
  const roles = [...new Set(nodes.flatMap((node) => node.roles))];
  if (roles.length > 0) warn(`CSV holds no roles, so these are dropped: ${roles.join(', ')}`);
  if (nodes.some(({ attributes }) => Object.keys(attributes ?? {}).length))
    warn('CSV holds no node attributes, so they are dropped');
  if (experiments.length > 0) warn('CSV holds no experiments, so they are dropped');
  if (nodes.some(({ experiment }) => experiment))
    warn('CSV holds no experiments, so each ω node becomes a plain node');
  if (edges.some(({ attributes = {} }) => Object.values(attributes).includes('')))
    warn('CSV holds no empty edge attributes, so they are dropped');

  const block = writtenKind(view);
  const implied =
    block === 'graph' || (block === impliedKind(edges) && (block !== 'pag' || edges.some(hasCircle)));
  // Signs would make it a network, in which an undirected edge acts both ways.
  const isSigned = block === 'cpdag' && edges.some((edge) => withSign(edge).attributes?.sign);
  const stated = implied && !isSigned ? [] : [block];
  const keys = [...new Set(edges.flatMap(({ attributes }) => Object.keys(attributes ?? {})))];
  const joined = new Set(edges.flatMap(({ from, to }) => [from, to]));
  const rows = [
    ['from', 'to', 'kind', ...keys.map(columnTitle), ...stated.map(() => 'cgraph block')],
    ...edges.map((edge) => {
      const values = new Map(Object.entries(edge.attributes ?? {}));
      const cells = keys.map((key) => valueCell(values.get(key) ?? ''));
      return [toCell(edge.from), toCell(edge.to), kindWord(edge, block), ...cells, ...stated];
    }),
    ...nodes
      .filter(({ name }) => !joined.has(name))
      .map(({ name }) => [toCell(name), '', 'node', ...keys.map(() => ''), ...stated]),
  ];
  return `${csvText(rows)}\n`;
}

/** Words, as a spreadsheet takes `->` and `--` for formulas. */
function kindWord({ kind }: EdgeData, block: ViewData['kind']): string {
  if (kind === '--') return block === 'cpdag' ? 'undirected' : 'selection';
  return kind === '->' ? 'directed' : kind === '<->' ? 'bidirected' : kind;
}

/** The prefix, which reading removes, sets an attribute apart from the columns that mean something. */
const columnTitle = (key: string): string =>
  /^(weight|label|sign|lag|mode|pos|color)$/.test(key) ? key : toCell(`edge.${key}`);

/** A negative number is no formula. A comma between digits is kept from being read as a decimal one. */
function valueCell(value: string): string {
  if (/^-\d+(\.\d+)?(e[-+]?\d+)?$/i.test(value)) return value;
  return /^[\d−][\d.,e]*$|^,\d/i.test(value) && /[,−]/.test(value) ? `'${value}'` : toCell(value);
}
