import type { Diagnostic } from '../diagnostic';
import { excerpt, insert, replace, replaceAll } from '../fixes';
import { OPENERS, wordOf } from '../keywords';
import { Speller } from '../text/suggest';
import { SKIPPED, syntaxError } from '../syntax-error';
import { CLOSERS, is, Type } from '../tokens';
import { spanOf } from '../tree';
import { listWithoutBraces, spaceInName, symbolInName } from './ambiguity';
import { dataSlip } from './data';
import { type Failure, isBare, shown, touching } from './failure';
import { otherNotation } from './notation';

/** Names the likeliest cause. */
export const explain = (failure: Failure): Diagnostic =>
  unclosedText(failure) ??
  dataSlip(failure) ??
  otherNotation(failure) ??
  misspeltKeyword(failure) ??
  circleOutsidePag(failure) ??
  strayCharacter(failure) ??
  symbolInName(failure) ??
  spaceInName(failure) ??
  listWithoutBraces(failure) ??
  unclosedBracket(failure) ??
  unexpected(failure);

function unclosedText({ tokens }: Failure): Diagnostic | undefined {
  const token = tokens.find((each) => is(each, Type.Unclosed));
  if (!token) return undefined;
  const [what, closer] = token.text === '"' ? ['quote', '"'] : ['comment', '*/'];
  const message = `this ${what} is never closed: ‘${closer}’ is missing`;
  return syntaxError(token, message, SKIPPED, insert(`Close the ${what}`, token.end, closer));
}

function misspeltKeyword({ tokens, index }: Failure): Diagnostic | undefined {
  const [first] = tokens;
  if (index !== 1 || !isBare(first) || tokens.length < 2) return undefined;
  const opensBlock = is(tokens.at(-1), Type.OpenBrace) && !tokens.some((token) => is(token, Type.Arrow));
  const claimSigns = [Type.OpenAngle, Type.Tilde, Type.Colon, Type.Independent];
  if (!opensBlock && !tokens.some((token) => claimSigns.includes(token.tokenTypeIdx))) return undefined;
  // DAGitty's `dag` is one letter from `mag`, which means something else.
  const meant = wordOf(first) === 'dag' ? 'graph' : new Speller().nearest(wordOf(first), OPENERS.keys());
  const keyword = meant ?? (opensBlock ? 'graph' : undefined);
  if (keyword) {
    const advice = meant ? `; did you mean ${meant}?` : '';
    const hint = opensBlock ? 'A block starts with graph, mag, cpdag, pag or setting.' : SKIPPED;
    const message = `‘${excerpt(first.text)}’ does not start a ${opensBlock ? 'block' : 'statement'}${advice}`;
    return syntaxError(first, message, hint, replace(`Write ${keyword}`, first, keyword));
  }
  if (!is(tokens[1], Type.Tilde) && !tokens.some((token) => is(token, Type.Independent))) return undefined;
  const fixes = ['check', 'assert'].map((word) => insert(`Start with ${word}`, first.start, `${word} `));
  return syntaxError(
    first,
    'a claim starts with assert or check',
    'An assert must hold, and a check only shows its answer.',
    ...fixes,
  );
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
  if ('“”„'.includes(stray.text)) {
    const quotes = tokens.filter((token) => is(token, Type.Stray) && '“”„'.includes(token.text));
    const fix = replaceAll('Use straight quotes', quotes, '"');
    return syntaxError(
      stray,
      'a name takes straight quotes',
      'Word processors put curly ones in their place.',
      fix,
    );
  }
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

function unclosedBracket({ text, tokens, index, open }: Failure): Diagnostic | undefined {
  const bracket = open.at(-1);
  if (!bracket || index < tokens.length) return undefined;
  const closers = open.map((each) => CLOSERS.get(each.tokenTypeIdx)?.text).reverse();
  const message = `this ${shown(text, bracket)} is never closed: ‘${closers[0]}’ is missing`;
  const all = closers.join('');
  return syntaxError(bracket, message, SKIPPED, insert(`Add ${all}`, tokens[index - 1].end, all));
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
  const afterNode = index === 1 && is(previous, Type.Name);
  const wanted = afterNode ? 'an edge (->, <-, <-> or --) or the end of the statement' : expected;
  return syntaxError(found, `expected ${wanted}, but found ${shown(text, found)}`, SKIPPED);
}
