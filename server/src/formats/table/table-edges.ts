import { plural } from '../../base/wording';
import type { EdgeData, GraphData } from '../../protocol/protocol';
import { hasCircle } from '../../protocol/edges';
import type { ImportWarning, ParsedFile } from '../import/reader';

/** The block that edges imply, where a `--` means "not oriented" unless circles show a PAG. */
export function impliedKind(edges: readonly EdgeData[]): GraphData['kind'] {
  if (edges.some(hasCircle)) return 'pag';
  if (!edges.some(({ kind }) => kind === '--')) return 'graph';
  return edges.some(({ kind }) => kind === '<->') ? 'pag' : 'cpdag';
}

/** Without a `stated` kind, the edges choose the block. */
export function tableGraph(
  names: Iterable<string>,
  edges: readonly EdgeData[],
  warnings: readonly ImportWarning[],
  stated?: GraphData['kind'],
): ParsedFile {
  const kind = stated ?? impliedKind(edges);
  const nodes = Array.from(names, (name) => ({ name, roles: [] }));
  const graph = { name: 'main', kind, nodes, edges, experiments: [] };
  if (stated || kind !== 'pag' || edges.some(hasCircle)) return { graphs: [graph], warnings };
  const opened = edges.map((edge): EdgeData => (edge.kind === '--' ? { ...edge, kind: 'o-o' } : edge));
  const message =
    'a cpdag holds no bidirected edge, so this is a pag with each undirected edge as o-o: ' +
    'if they mean selection, make them -- in a graph block';
  return { graphs: [{ ...graph, edges: opened }], warnings: [...warnings, { message }], asWritten: [graph] };
}

export const andMore = (count: number): string =>
  count > 1 ? ` (and ${plural(count - 1, 'more pair')})` : '';
