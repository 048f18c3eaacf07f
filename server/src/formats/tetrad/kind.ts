import { hasCircle } from '../../protocol/edges';
import type { EdgeData, GraphData } from '../../protocol/protocol';
import { arrowheadAtUndirected } from '../shared/block-kind';

const DOUBTS = {
  confounded:
    'with `<->` and no circle, this is read as a `graph`, where `-->` hides no confounding: if it is a MAG or a PAG, change `graph` to `mag` or `pag`',
  selection:
    '`---` beside `<->` is read as selection, in a `mag`: if this is a PC search with conflicting orientations, change `mag` to `cpdag`',
  conflicts:
    '`---` is read as "not oriented", in a `cpdag`, where `<->` marks conflicting orientations that you must settle: if they mean selection and confounding, change `cpdag` to `graph`',
  unoriented:
    '`---` is read as "not oriented", in a `cpdag`: if this is a MAG, where it means selection, change `cpdag` to `mag`',
};

/** Tetrad's text does not say what sort of graph it holds. `doubt` is set where its edges do not settle that. */
export function tetradKind(edges: readonly EdgeData[]): { kind: GraphData['kind']; doubt?: string } {
  const hasPagMarks = ({ attributes }: EdgeData): boolean =>
    /\b(dd|pd|nl|pl)\b/.test(attributes?.tetrad ?? '');
  if (edges.some(hasCircle) || edges.some(hasPagMarks)) return { kind: 'pag' };
  const bidirected = edges.some(({ kind }) => kind === '<->');
  if (!edges.some(({ kind }) => kind === '--'))
    return { kind: 'graph', doubt: bidirected ? DOUBTS.confounded : undefined };
  // No arrowhead meets an undirected edge in a MAG.
  if (arrowheadAtUndirected(edges) !== undefined)
    return { kind: 'cpdag', doubt: bidirected ? DOUBTS.conflicts : undefined };
  return bidirected ? { kind: 'mag', doubt: DOUBTS.selection } : { kind: 'cpdag', doubt: DOUBTS.unoriented };
}
