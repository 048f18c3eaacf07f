import type { EdgeData } from '../../protocol/protocol';

export type EndMark = 'tail' | 'arrow' | 'circle';

const KINDS: Readonly<Record<EndMark, Partial<Record<EndMark, EdgeData['kind']>>>> = {
  tail: { tail: '--', arrow: '->' },
  arrow: { arrow: '<->' },
  circle: { tail: 'o--', arrow: 'o->', circle: 'o-o' },
};

export const hasCircle = ({ kind }: Pick<EdgeData, 'kind'>): boolean => kind[0] === 'o';

export function edgeWithMarks(from: string, atFrom: EndMark, atTo: EndMark, to: string): EdgeData {
  const kind = KINDS[atFrom][atTo];
  return kind ? { from, kind, to } : edgeWithMarks(to, atTo, atFrom, from);
}
