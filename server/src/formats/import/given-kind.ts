/** The user's word on what kind of graph a file holds. */
import type { GraphData } from '../../protocol/protocol';
import type { NumberedView } from '../view-data';
import { opposites } from './parallel-edges';

/** A tool that has only arrows writes a CPDAG's undirected edge as two of them. Every other edge stays as it is. */
export function withKind(graph: NumberedView, kind: GraphData['kind'] | undefined): NumberedView {
  if (kind === undefined) return graph;
  if (kind !== 'cpdag') return { ...graph, kind };
  const paired = opposites(graph.edges, graph.numbers);
  const edges = graph.edges.flatMap((edge, place) => {
    const other = paired[place];
    return other === undefined ? edge : other < place ? [] : { ...edge, kind: '--' as const };
  });
  return { ...graph, kind, edges, numbers: undefined };
}

/** A reader's advice to change the block's kind, which is moot once the user has named it. */
export const isAboutKind = (message: string, kind: GraphData['kind']): boolean =>
  /(?:write|change) `(?:graph|cpdag|pag|mag|lmg)` (?:for|to) `(?:graph|cpdag|pag|mag|lmg)`/.test(message) ||
  (kind === 'cpdag' && /`--` in a `cpdag`/.test(message)) ||
  (kind !== 'pag' && message.startsWith('a cpdag holds no bidirected edge'));
