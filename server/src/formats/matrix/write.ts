/** Adjacency matrices as CSV, with names on both sides, in each convention that is read. */
import { END_MARKS, hasCircle, pairKey } from '../../protocol/edges';
import type { EdgeData } from '../../protocol/protocol';
import { isNumber } from '../../syntax/text/position';
import type { MatrixConvention } from '../import/sources';
import { writtenKind } from '../shared/block-kind';
import { warnOfAllButEdges } from '../shared/dropped';
import { csvText, toCell } from '../table/table';
import { impliedKind } from '../table/table-edges';
import { numbering, type ViewData, type Warn } from '../view-data';

/** The square is then within what can be read back. */
const MOST_NODES = 4_000;
const PCALG = { circle: 1, arrow: 2, tail: 3 };
const CAUSAL_LEARN = { tail: -1, arrow: 1, circle: 2 };

/** The cells in the row of `from` and in the row of `to`, if the convention has the edge. */
function cellsOf(
  { kind }: EdgeData,
  convention: MatrixConvention,
  weight: number,
  isCpdag: boolean,
): number[] | undefined {
  const [near, far] = END_MARKS[kind];
  if (convention === 'pcalg-pag') return [PCALG[far], PCALG[near]];
  if (convention === 'causal-learn') return [CAUSAL_LEARN[near], CAUSAL_LEARN[far]];
  if (kind === '->') return convention === 'matrix' ? [weight, 0] : [0, weight];
  return kind === '--' && isCpdag && convention !== 'lingam' ? [weight, weight] : undefined;
}

export function writeMatrix(view: ViewData, warn: Warn, convention: MatrixConvention): string {
  const { edges } = view;
  const { names, from, to } = numbering(view.nodes, edges);
  if (names.length > MOST_NODES)
    throw new RangeError(
      `a matrix is written for at most ${MOST_NODES.toLocaleString('en-US')} nodes: choose csv`,
    );
  const block = writtenKind(view);
  if (convention === 'causal-learn' && impliedKind(edges) === 'pag' && !edges.some(hasCircle))
    throw new RangeError(
      'in the causal-learn convention, `--` beside `<->` would be read as not oriented: choose pcalg-pag or csv',
    );
  const hasWeight = ({ attributes }: EdgeData): boolean =>
    isNumber(attributes?.weight ?? '') && Number(attributes!.weight) !== 0;
  const weighted = (convention === 'matrix' || convention === 'lingam') && edges.every(hasWeight);
  const rows = names.map(() => new Map<number, number>());
  const earlier = new Map<string, EdgeData[]>();
  edges.forEach((edge, place) => {
    const [a, b] = [from[place], to[place]];
    const refuse = (what: string): never => {
      throw new RangeError(`the ${convention} convention cannot hold ${what}: choose csv or graphml`);
    };
    let cells =
      cellsOf(edge, convention, weighted ? Number(edge.attributes!.weight) : 1, block === 'cpdag') ??
      refuse(`the edge ${edge.from} ${edge.kind} ${edge.to} of a ${block}`);
    const pair = [...(earlier.get(pairKey(edge)) ?? []), edge];
    earlier.set(pairKey(edge), pair);
    if (pair.length > 1) {
      const kinds = pair
        .map(({ kind }) => kind)
        .sort()
        .join();
      const sums = [cells[0] + (rows[a].get(b) ?? 0), cells[1] + (rows[b].get(a) ?? 0)];
      const isFeedback = convention === 'lingam' || (convention === 'matrix' && sums[0] !== sums[1]);
      if (convention === 'causal-learn' && kinds === '->,<->')
        cells = pair.find(({ kind }) => kind === '->')!.from === edge.from ? [4, 5] : [5, 4];
      else
        cells =
          kinds === '->,->' && isFeedback ? sums : refuse(`the edges between ${edge.from} and ${edge.to}`);
    }
    rows[a].set(b, cells[0]);
    rows[b].set(a, cells[1]);
  });
  warnOfAllButEdges('A matrix', view, weighted ? ['weight'] : [], warn);
  if (block !== (convention === 'pcalg-pag' && !edges.some(hasCircle) ? 'mag' : impliedKind(edges)))
    warn(`A matrix does not say that this is a \`${block}\`: import it with \`--kind ${block}\`.`);
  const titles = names.map((name) => csvText([[toCell(name)]]));
  const lines = rows.map((row, place) => {
    const cells = new Array<number>(names.length).fill(0);
    for (const [column, value] of row) cells[column] = value;
    return `${titles[place]},${cells.join()}\n`;
  });
  return `"",${titles.join()}\n${lines.join('')}`;
}
