// Experiments in another notation, or with the wrong brackets.
import type { Diagnostic, Fix } from '../diagnostic';
import { excerpt, insert, insertion, replace } from '../fixes';
import { wordOf } from '../keywords';
import { syntaxError } from '../syntax-error';
import { formatName } from '../text/names';
import { Speller } from '../text/suggest';
import { is, type Token, Type } from '../tokens';
import { spanOf } from '../tree';
import { edit, type Failure, has, isSign, shown, source } from './failure';
import { meantOpener } from './vocabulary';

const SHAPE = 'Write it as in: intervene <a>, or intervene perfect <a,b> as drug.';
const PERFECT = /^(?:do|knockout|randomi[sz]e)$/;

export const experimentSlip = (failure: Failure): Diagnostic | undefined =>
  is(failure.tokens[0], Type.Claim) ? doInClaim(failure) : (wrongTarget(failure) ?? afterTarget(failure));

/** The names of a list, as source text and without any `= 1`. Nothing, if it holds anything else. */
function namesIn(text: string, tokens: readonly Token[]): string[] | undefined {
  const items: Token[][] = [[]];
  let inValue = false;
  for (const token of tokens) {
    if (is(token, Type.Comma) || wordOf(token) === 'and') {
      items.push([]);
      inValue = false;
    } else if (is(token, Type.Equals)) inValue = true;
    else if (!is(token, Type.Name) && (!is(token, Type.Stray) || isSign(token, '()'))) return undefined;
    else if (!inValue) items.at(-1)!.push(token);
  }
  if (items.some((item) => item.length === 0)) return undefined;
  return items.map((item) =>
    item.length === 1 ? source(text, item[0]) : formatName(source(text, spanOf(item[0], item.at(-1)))),
  );
}

/** The list that starts at a token, in any brackets or none, and the index after it. */
function listAt({ text, tokens }: Failure, start: number): { names: string[]; end: number } | undefined {
  const first = isSign(tokens[start], '([{<') ? start + 1 : start;
  let end = first;
  while (end < tokens.length && !isSign(tokens[end], ')]}>[') && tokens[end].text !== 'as') end++;
  const names = namesIn(text, tokens.slice(first, end));
  return names && { names, end: isSign(tokens[end], ')]}>') ? end + 1 : end };
}

function wrongTarget(failure: Failure): Diagnostic | undefined {
  const { text, tokens } = failure;
  const start = is(tokens[0], Type.Remove) ? 1 : 0;
  const keyword = tokens[start];
  const isDo = PERFECT.test(wordOf(keyword));
  const isRight = is(keyword, Type.Intervene) || wordOf(keyword) === 'intervene';
  if (!keyword || has(failure, Type.Arrow)) return undefined;
  if (!isDo && !isRight && meantOpener(keyword)?.keyword !== 'intervene') return undefined;
  let at = start + 1;
  let mode = isDo ? 'perfect ' : '';
  for (; at + 1 < tokens.length; at++) {
    const word = tokens[at].text.toLowerCase();
    if (isSign(tokens[at + 1], ',>') || tokens[at + 1].text === 'as') break;
    const isMode = is(tokens[at + 1], Type.OpenAngle) && new Speller().nearest(word, ['perfect']);
    if (isMode || word === 'perfect' || word === 'hard') mode = 'perfect ';
    else if (word === 'soft') mode = 'soft ';
    else if (word !== 'on' && !isSign(tokens[at], ':=')) break;
  }
  // After a target that is right, the slip is further on.
  const isAngled = is(tokens[at], Type.OpenAngle);
  const list = listAt(failure, at);
  if (isRight && isAngled && failure.index > at && !(list && is(tokens[failure.index], Type.Equals)))
    return undefined;
  if (!list) return undefined;
  const span = spanOf(keyword, tokens[list.end - 1]);
  const writing = (targets: string): Fix => {
    const written = `intervene ${mode}${targets}`;
    return replace(`Write ${excerpt(written)}`, span, written);
  };
  const target = `<${list.names.join(',')}>`;
  const fixes = [writing(target)];
  if (list.names.length > 1 && !isDo && !isAngled)
    fixes.push(writing(list.names.map((name) => `<${name}>`).join(', ')));
  const problem = isDo
    ? 'this is a perfect experiment'
    : !isRight
      ? `${shown(text, keyword)} does not start a statement`
      : isAngled
        ? 'intervene takes only a mode and the nodes of a target'
        : 'a target stands in angle brackets';
  return syntaxError(span, `${problem}: write ${excerpt(`intervene ${mode}${target}`)}`, SHAPE, ...fixes);
}

function laterTarget(failure: Failure): Diagnostic | undefined {
  const { tokens, index } = failure;
  const isDo = wordOf(tokens[index]) === 'do';
  const list = listAt(failure, isDo ? index + 1 : index);
  if (!list) return undefined;
  const span = spanOf(tokens[index], tokens[list.end - 1]);
  const written = `${isDo ? 'perfect ' : ''}<${list.names.join(',')}>`;
  return syntaxError(
    span,
    'a target stands in angle brackets',
    SHAPE,
    replace(`Write ${excerpt(written)}`, span, written),
  );
}

function afterTarget(failure: Failure): Diagnostic | undefined {
  const { tokens, index } = failure;
  const [previous, found] = [tokens[index - 1], tokens[index]];
  if (is(tokens[0], Type.Intervene) && is(previous, Type.Comma) && is(tokens[index - 2], Type.CloseAngle))
    return laterTarget(failure);
  if (!is(tokens[0], Type.Intervene) || !is(previous, Type.CloseAngle)) return undefined;
  if (is(found, Type.OpenAngle))
    return syntaxError(
      found,
      'a comma is missing between targets',
      SHAPE,
      insert('Add a comma', previous.end, ','),
    );
  if (!is(found, Type.Name) || wordOf(found) === 'cost' || is(tokens[index + 1], Type.Name)) return undefined;
  if (!/^(?:perfect|soft)$/.test(wordOf(found)))
    return syntaxError(
      found,
      'as is missing before the experiment’s name',
      SHAPE,
      insert('Add as', found.start, 'as '),
    );
  const target = tokens.slice(0, index).findLast((token) => is(token, Type.OpenAngle))!;
  const edits = [
    insertion(target.start, `${found.text} `),
    edit({ start: previous.end, end: found.end }, ''),
  ];
  return syntaxError(found, `${found.text} stands before its target`, SHAPE, {
    title: 'Move it there',
    edits,
  });
}

/** `a _||_ b | c, do(x)`, `under do(x)` and `under (x)`. */
function doInClaim(failure: Failure): Diagnostic | undefined {
  const { tokens, index } = failure;
  const [before, word] = [tokens[index - 2], tokens[index - 1]];
  const isDo = word?.text === 'do';
  const isUnder = is(word, Type.Under) || is(word, Type.Mode);
  const list = (isDo || isUnder) && isSign(tokens[index], '([{') ? listAt(failure, index) : undefined;
  if (!list) return undefined;
  const keyword = !isDo ? word.text : is(before, Type.Under) ? 'perfect' : 'do';
  const written = `${keyword} <${list.names.join(',')}>`;
  const start = (isSign(before, '|,') && isDo ? tokens[index - 3] : before).end;
  const { end } = tokens[list.end - 1];
  const fix = replace(`Write ${excerpt(written)}`, { start, end }, ` ${written}`);
  const message = `a target stands in angle brackets: write ${excerpt(written)}`;
  return syntaxError({ start: word.start, end }, message, 'It ends the claim, after any conditions.', fix);
}
