import type { Diagnostic } from '../diagnostic';
import { insert, replace } from '../fixes';
import { SKIPPED, syntaxError } from '../syntax-error';
import { is, Type } from '../tokens';
import { spanOf } from '../tree';
import { dashedNote, listWithoutBraces, unquotedName } from './ambiguity';
import { blockSlip } from './blocks';
import { bracketSlip, unclosedBracket } from './brackets';
import { claimSlip } from './claims';
import { dataSlip } from './data';
import { experimentSlip } from './experiments';
import { type Failure, has, shown, touching } from './failure';
import { fromSlip } from './from';
import { otherNotation } from './notation';
import { openerSlip } from './openers';
import { otherQuotes, unclosedQuote, unquotedColour } from './quotes';

/** Names the likeliest cause. */
export const explain = (failure: Failure): Diagnostic =>
  unclosedComment(failure) ??
  (has(failure, Type.Unclosed) ? undefined : dataSlip(failure)) ??
  fromSlip(failure) ??
  dashedNote(failure) ??
  otherQuotes(failure) ??
  unclosedQuote(failure) ??
  unquotedColour(failure) ??
  strayCharacter(failure) ??
  experimentSlip(failure) ??
  blockSlip(failure) ??
  otherNotation(failure) ??
  circleOutsidePag(failure) ??
  openerSlip(failure) ??
  claimSlip(failure) ??
  bracketSlip(failure) ??
  unquotedName(failure) ??
  listWithoutBraces(failure) ??
  unclosedBracket(failure) ??
  unexpected(failure);

function unclosedComment({ tokens }: Failure): Diagnostic | undefined {
  const token = tokens.find((each) => is(each, Type.Unclosed) && each.text !== '"');
  if (!token) return undefined;
  const message = 'this comment is never closed: ‘*/’ is missing';
  return syntaxError(token, message, SKIPPED, insert('Close the comment', token.end, '*/'));
}

function circleOutsidePag({ text, tokens, index }: Failure): Diagnostic | undefined {
  const [arrow, circle] = [tokens[index - 2], tokens[index - 1]];
  const onRight = circle?.text === 'o' && is(arrow, Type.Arrow) && touching(arrow, circle) && tokens[index];
  const onLeft = tokens[index] && /^o-[->o]/.test(text.slice(tokens[index].start, tokens[index].start + 3));
  if (!onLeft && !onRight) return undefined;
  const span = onLeft ? { start: tokens[index].start, end: tokens[index].start + 3 } : spanOf(arrow, circle);
  return syntaxError(
    span,
    'an edge with a circle belongs in a pag block, with a space on each side of it',
    'Anywhere else, o is a name.',
  );
}

function strayCharacter({ tokens, index }: Failure): Diagnostic | undefined {
  const stray = tokens[index];
  if (!is(stray, Type.Stray)) return undefined;
  if (stray.text === '""')
    return syntaxError(stray, 'a name cannot be empty', 'Write the name between the quotes.');
  if (index === 0 && stray.text === '%')
    return syntaxError(stray, 'a comment starts with // or #', SKIPPED, replace('Write //', stray, '//'));
  if (!/^[\p{C}\p{Z}]/u.test(stray.text)) return undefined;
  const code = (stray.text.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  const [message, hint] =
    stray.text === '\0'
      ? [
          'a null character is here, so this may not be UTF-8 text',
          'If the file is UTF-16, save it as UTF-8.',
        ]
      : [`an invisible character, U+${code}, is here`, 'It may have come with pasted text.'];
  return syntaxError(stray, message, hint, replace('Delete it', stray, ''));
}

function unexpected({ text, tokens, index, expected }: Failure): Diagnostic {
  const [previous, found] = [tokens[index - 1], tokens[index]];
  if (!found) return syntaxError(previous, `expected ${expected} after ${shown(text, previous)}`, SKIPPED);
  if (index === 0 && is(found, Type.Arrow)) {
    return syntaxError(
      found,
      'an edge starts with a node',
      'To go on from the line above, end that line with the arrow.',
    );
  }
  if (is(found, Type.Arrow) && is(previous, Type.Arrow) && found.text === previous.text) {
    const fix = replace('Write it once', { start: previous.end, end: found.end }, '');
    return syntaxError(found, 'a node is missing between two arrows', SKIPPED, fix);
  }
  if (is(found, Type.Comma) && index === tokens.length - 1 && index > 0)
    return syntaxError(found, 'nothing follows this comma', SKIPPED, replace('Delete it', found, ''));
  const afterNode = index === 1 && is(previous, Type.Name);
  const wanted = afterNode ? 'an edge (->, <-, <-> or --) or the end of the statement' : expected;
  return syntaxError(found, `expected ${wanted}, but found ${shown(text, found)}`, SKIPPED);
}
