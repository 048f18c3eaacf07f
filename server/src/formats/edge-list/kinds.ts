/** The arrows and words that a table may have for the kind of an edge. */
import type { EndMark } from '../../protocol/edges';
import { fromCell } from '../table/table';

export const headerKey = (cell: string): string => cell.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

const WORDS = new Map([
  ['directed', '->'],
  ['bidirected', '<->'],
  ['undirected', '--'],
  ['selection', '--'],
]);

/** The marks at an edge's two ends, from an arrow or a word. */
export function marksOf(cell: string): readonly [EndMark, EndMark] | undefined {
  const arrow = WORDS.get(headerKey(cell)) ?? fromCell(cell).replaceAll('@', 'o');
  const match = arrow.length > 1 ? /^([<o]?)-+([>o]?)$/i.exec(arrow) : null;
  const mark = (end: string): EndMark => (end === '' ? 'tail' : /o/i.test(end) ? 'circle' : 'arrow');
  return match ? [mark(match[1]), mark(match[2])] : undefined;
}

/** The kinds that true and false stand for under a header such as `directed`. */
export function flagKinds(key = ''): readonly [string, string] | undefined {
  const word = key.replace(/^is/, '');
  if (word === 'directed') return ['->', '--'];
  if (word === 'undirected') return ['--', '->'];
  return /^bidirect(ed|ional)$/.test(word) ? ['<->', '->'] : undefined;
}

/** Also what is refused as a kind. As an attribute, it would leave every edge `->`. */
export const looksLikeKind = (cell: string): boolean =>
  marksOf(cell) !== undefined ||
  /[→←↔]|^[<o]?[–—]+[>o]?$|^(bi|un|non|partially)[-_ ]?(direct|orient)/i.test(cell);
