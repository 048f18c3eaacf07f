import type { Span } from '../../syntax/diagnostic';
import { isKeyword } from '../../syntax/keywords';
import { cellsOf, isInteraction, looksLikeSif } from '../sif/detect';

/** From the first interaction up to a line of our own. A single line is more likely a slip. */
export function bareSif(text: string, stretch: Span): (Span & { firstLineEnd: number }) | undefined {
  let found: { start: number; end: number; firstLineEnd: number } | undefined;
  for (const { 0: line, index } of text.slice(stretch.start, stretch.end).matchAll(/\S.*/g)) {
    const [start, end] = [stretch.start + index, stretch.start + index + line.length];
    const cells = cellsOf(line, line.includes('\t') ? '\t' : /\s+/);
    const isOurs = isKeyword(cells[0]) || /->|<-|--|\||o-o|[~{}[\]<⊥⫫]|: |\/\//.test(line);
    if (found && isOurs) break;
    if (found) found.end = end;
    else if (!isOurs && isInteraction(cells)) found = { start, end, firstLineEnd: end };
  }
  const isSif = found && found.end > found.firstLineEnd && looksLikeSif(text.slice(found.start, found.end));
  return isSif ? found : undefined;
}
