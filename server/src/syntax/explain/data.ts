// Slips in a `data` statement, and in `fits data`.
import type { Diagnostic } from '../diagnostic';
import { excerpt, insert, replace } from '../fixes';
import { wordOf } from '../keywords';
import { SKIPPED, syntaxError } from '../syntax-error';
import { Speller } from '../text/suggest';
import { is, type Token, Type } from '../tokens';
import { spanOf } from '../tree';
import { type Failure, shown, source } from './failure';

const TABLE_NAME = /\.(csv|tsv|txt|tab|dat|xlsx?)$/i;
const SHAPES = 'Write data "f.csv", then perhaps under EXPERIMENT or by COLUMN, then any [options].';

/** Whether a statement that cannot be read was meant to name data. */
export function meantAsData(tokens: readonly Token[]): boolean {
  const [first, second] = tokens;
  if (!second || tokens.some((token) => is(token, Type.Arrow))) return is(second, Type.Path);
  if (is(first, Type.Data)) return true;
  const namesTable = tokens.slice(1).some(({ text }) => TABLE_NAME.test(text));
  if (wordOf(first) === 'data') return is(second, Type.Stray) || is(second, Type.Unclosed) || namesTable;
  return namesTable && is(second, Type.Name) && new Speller().nearest(wordOf(first), ['data']) !== undefined;
}

export function dataSlip(failure: Failure): Diagnostic | undefined {
  const { text, tokens, index } = failure;
  if (is(tokens[0], Type.Claim)) return fitsSlip(failure);
  if (!meantAsData(tokens)) return undefined;
  const [first, second] = tokens;
  if (!is(first, Type.Data) && wordOf(first) !== 'data') {
    const message = `${shown(text, first)} does not start a statement; did you mean data?`;
    return syntaxError(first, message, SHAPES, replace('Write data', first, 'data'));
  }
  if (is(second, Type.Equals) || is(second, Type.Colon)) {
    const fix = replace('Delete it', { start: first.end, end: tokens[2].start }, ' ');
    return syntaxError(second, `the path follows data with no ${shown(text, second)}`, SHAPES, fix);
  }
  if (!is(second, Type.Path)) return unquotedPath(failure);
  const found = tokens[index];
  if (index === 2 && is(found, Type.Name)) {
    const meant = new Speller().nearest(found.text, ['under', 'by']);
    const fixes = meant
      ? [replace(`Write ${meant}`, found, meant)]
      : ['by', 'under'].map((word) => insert(`Add ${word}`, found.start, `${word} `));
    return syntaxError(found, `expected by, under or ‘[’, but found ${shown(text, found)}`, SHAPES, ...fixes);
  }
  if (index > 3 && ['by', 'under'].includes(wordOf(found)))
    return syntaxError(found, 'data takes one ‘by’ or one ‘under’', 'Either says whose rows these are.');
  if (is(tokens[2], Type.Under) && is(found, Type.Comma))
    return syntaxError(
      found,
      'data takes one experiment after ‘under’',
      'For several, name a column after by.',
    );
  return undefined;
}

function unquotedPath({ text, tokens }: Failure): Diagnostic | undefined {
  if (tokens[1].text === '""') return syntaxError(tokens[1], 'the path is empty', SHAPES);
  const stop = tokens.findIndex(
    (token, i) =>
      i > 1 &&
      (is(token, Type.OpenBracket) ||
        (['by', 'under'].includes(wordOf(token)) && tokens[i - 1].end < token.start)),
  );
  const span = spanOf(tokens[1], tokens.at(stop < 0 ? -1 : stop - 1));
  const quoted = `"${source(text, span).replace(/^['‘“„`]|['’”“`"]$/g, '')}"`;
  const fixes = /^"[^"\r\n]*[^"\r\n\\]"$/.test(quoted)
    ? [replace(`Write ${excerpt(quoted)}`, span, quoted)]
    : [];
  return syntaxError(span, 'a path stands in straight double quotes', SHAPES, ...fixes);
}

function fitsSlip({ text, tokens, index }: Failure): Diagnostic | undefined {
  const [previous, found] = [tokens[index - 1], tokens[index]];
  if (is(previous, Type.Fits)) {
    const hint = 'A graph is tested on all the tables that data statements name.';
    const fix = found
      ? replace('Write data', spanOf(found, tokens.at(-1)), 'data')
      : insert('Add data', previous.end, ' data');
    return syntaxError(found ?? previous, 'after fits comes the word data', hint, fix);
  }
  if (index !== tokens.length - 2 || wordOf(tokens[index + 1]) !== 'data' || wordOf(found) !== 'fit')
    return undefined;
  const message = `${shown(text, found)} is not a keyword; did you mean fits?`;
  return syntaxError(found, message, SKIPPED, replace('Write fits', found, 'fits'));
}
