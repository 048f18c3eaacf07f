import type { EdgeData, GraphData } from '../../protocol/protocol';
import { formatName } from '../../syntax/text/names';
import type { Entry } from './list';

export const edgeStatement = ({ from, kind, to }: EdgeData): string =>
  `${formatName(from)} ${kind} ${formatName(to)}`;

export const memberEntry = (
  item: GraphData,
  statements = item.edges.map(edgeStatement),
): Entry<GraphData> => ({
  item,
  text: statements.join('; ') || 'no edges',
});
