import type { EdgeData, GraphData } from '../../protocol/protocol';
import { arrowheadAtUndirected } from '../shared/block-kind';

/** Tetrad's text does not say what sort of graph it holds. `doubt` is set where its edges do not settle that. */
export function tetradKind(edges: readonly EdgeData[]): { kind: GraphData['kind']; doubt?: string } {
  if (
    edges.some(
      ({ kind, attributes }) => kind.startsWith('o') || /\b(dd|pd|nl|pl)\b/.test(attributes?.tetrad ?? ''),
    )
  )
    return { kind: 'pag' };
  const bidirected = edges.some(({ kind }) => kind === '<->');
  if (!edges.some(({ kind }) => kind === '--')) {
    if (!bidirected) return { kind: 'graph' };
    return {
      kind: 'graph',
      doubt:
        'with `<->` and no circle, this is read as a `graph`, where `-->` hides no confounding: if it is a MAG or a PAG, change `graph` to `mag` or `pag`',
    };
  }
  // No arrowhead meets an undirected edge in a MAG.
  const couldBeMag = arrowheadAtUndirected(edges) === undefined;
  if (bidirected && couldBeMag)
    return {
      kind: 'mag',
      doubt:
        '`---` beside `<->` is read as selection, in a `mag`: if this is a PC search with conflicting orientations, change `mag` to `cpdag`',
    };
  if (bidirected)
    return {
      kind: 'cpdag',
      doubt:
        '`---` is read as "not oriented", in a `cpdag`, where `<->` marks conflicting orientations that you must settle: if they mean selection and confounding, change `cpdag` to `graph`',
    };
  if (!couldBeMag) return { kind: 'cpdag' };
  return {
    kind: 'cpdag',
    doubt:
      '`---` is read as "not oriented", in a `cpdag`: if this is a MAG, where it means selection, change `cpdag` to `mag`',
  };
}
