// Slips in `graph G from "file"`.
import type { Diagnostic } from '../diagnostic';
import { insert, replace } from '../fixes';
import { wordOf } from '../keywords';
import { syntaxError } from '../syntax-error';
import { is, Type } from '../tokens';
import { spanOf } from '../tree';
import { type Failure, isBare, source } from './failure';

const EXAMPLE = 'Write it as in graph Found from "pc-output.txt".';

export function fromSlip({ text, tokens }: Failure): Diagnostic | undefined {
  const [keyword, name, from, path, next] = tokens;
  if (!is(keyword, Type.Block)) return undefined;
  if (wordOf(name) === 'from' && is(from, Type.Name) && !isBare(from)) {
    const fix = insert('Call it Found', name.start, 'Found ');
    return syntaxError(spanOf(keyword, name), 'a graph from a file needs a name', EXAMPLE, fix);
  }
  if (!is(from, Type.From)) return undefined;
  if (!path || is(path, Type.OpenBracket) || is(path, Type.OpenBrace))
    return syntaxError(from, 'expected a path in quotes after ‘from’', EXAMPLE);
  if (is(path, Type.Path)) {
    const extra = tokens.find((each) => is(each, Type.OpenBrace)) ?? (wordOf(next) === 'extends' && next);
    const hint = 'To add to it, extend it: graph Mine extends Found { … }.';
    return extra ? syntaxError(extra, 'a graph from a file has no statements of its own', hint) : undefined;
  }
  if (text[path.start] === '"') return undefined;
  const options = tokens.findIndex((each) => is(each, Type.OpenBracket));
  const span = spanOf(path, tokens.at(options < 0 ? -1 : options - 1));
  const written = source(text, span).replace(/^['‘“]|['’”]$/g, '');
  const fix = replace('Put it in double quotes', span, `"${written}"`);
  return syntaxError(span, 'a path stands in double quotes', EXAMPLE, fix);
}
