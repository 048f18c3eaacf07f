// Half a statement is often valid text with another meaning: `interv` is a node, and `a ->` takes in the next line.
import type { Model } from '../../../model/model';
import { occurrences } from '../../../model/names/occurrences';
import type { Typing } from '../../../protocol/preview';
import type { Span } from '../../../syntax/diagnostic';
import {
  type Block,
  type Declaration,
  namesOf,
  type Statement,
  touches,
  widthOf,
} from '../../../syntax/tree';

/** Whether what is being typed at this offset is not yet a whole statement. */
export function isUnfinished(model: Model, offset: number, typing: Typing): boolean {
  const { text, tree, diagnostics } = model;
  const line = lineAt(text, offset);
  const statements = tree.items
    .filter((item) => touches(item, line))
    .flatMap((item): readonly Statement[] => ('statements' in item ? item.statements : [item]))
    .filter((statement) => touches(statement, line));
  // Someone who looks for the other end in the picture has not finished either.
  if (statements.some((each) => each.kind === 'declaration' && runsOn(each, line))) return true;
  if (typing === 'paused') return false;

  const above = tree.items.findLast(({ start }) => start <= line.end);
  if (above?.kind === 'block' && isUnfinishedBlock(above, line)) return true;
  const layout = tree.layouts.findLast(({ start }) => start <= line.end);
  if (layout?.broken && layout.start > (above?.start ?? -1)) return true;
  const isHere = (span: Span): boolean =>
    touches(span, line) || statements.some((each) => touches(each, span));
  if (diagnostics.some(({ severity, span }) => severity === 'error' && isHere(span))) return true;

  const statement = statements.findLast(({ start }) => start <= offset);
  if (!statement || text.slice(statement.end, offset).includes(';')) return false;
  if (statement.kind === 'declaration' && isNamesAlone(statement)) return true;
  return isStartOfName(model, offset);
}

function lineAt(text: string, offset: number): Span {
  const isInLine = (at: number): boolean => at >= 0 && at < text.length && !'\r\n'.includes(text[at]);
  let [start, end] = [offset, offset];
  while (isInLine(start - 1)) start--;
  while (isInLine(end)) end++;
  return { start, end };
}

/** A block that is never closed takes in all that is typed below it. */
const isUnfinishedBlock = (block: Block, line: Span): boolean =>
  block.broken ||
  (touches(block, line) && block.statements.length === 0 && !block.header.parent && !block.header.from);

/** It may yet become a keyword, or the start of an edge. Braces that closed themselves hold nothing at first. */
const isNamesAlone = ({ role, first, links, attributes }: Declaration): boolean =>
  (!role && !attributes && links.length === 0) ||
  [first, ...links.map(({ operand }) => operand)].some((each) => widthOf(each) === 0);

/** The line ends in an arrow or a comma, whose other side is whatever the next line starts with. */
function runsOn({ first, links }: Declaration, { end }: Span): boolean {
  if (links.some(({ arrow, operand }) => arrow.end <= end && operand.start > end)) return true;
  const names = namesOf(first);
  return 'braced' in first && !first.braced && names[0].end <= end && names.at(-1)!.start > end;
}

/** The name at the cursor is written nowhere else, and another node's starts with it. */
function isStartOfName(model: Model, offset: number): boolean {
  const cursor = { start: offset, end: offset };
  const found = occurrences(model, (word) => touches(word, cursor), cursor).at(0);
  if (found?.kind !== 'node') return false;
  const { text } = found.word;
  const isLonger = (name: string): boolean => name !== text && name.startsWith(text);
  return (
    model.graphs.some(({ structure }) => structure.names.some(isLonger)) &&
    occurrences(model, (word) => word.text === text).length === 1
  );
}
