/**
 * DAGitty's models: model code (statements.ts), the older line format (line-format.ts), and what an R script writes out
 * (script.ts, dagify.ts, setters.ts). No R code is run.
 */
import type { NumberedView } from '../view-data';
import { dagifiedGraphs } from './dagify';
import type { Warn } from './model-builder';
import { isLineFormat, readLineFormat } from './line-format';
import { CALL, callsDagify } from './detect';
import { Scanner } from './scanner';
import { modelsInScript, type ModelString } from './script';
import { withSetRoles } from './setters';
import { StatementReader } from './statements';
import { embeds, unescaped } from '../import/embedded';
import { checkLimit, ImportError, type ImportWarning, type ParsedFile } from '../import/reader';
import { countLines, nextMatch } from '../import/text-cursor';

/** A comment, or a graph's type and name up to its brace: first on its line, or after a label or a graph. */
const HEADER =
  /\/\*[^]*?(?:\*\/|$(?![^]))|(?:#|\/\/).*|(?:^|(?<=[:}]))[^\S\n\r\u2028\u2029]*(?:strict[ \t]+)?(p?dag|[mp]ag|(?:di)?graph)\b(?:[ \t]+(?:([\p{L}\p{N}_.]+)|"([^"\n]*)"))?\s*\{/gimu;
const COMMENT = /\/\*[^]*?(?:\*\/|$)|(?:#|\/\/).*|```.*/g;
/** As it is when copied from inside a string of R. */
const ESCAPED = /\b(?:pos|bb)=\\"[-\d.]/;
const ADDRESS = /^[ \t]*(?:https?:\/\/|www\.|dagitty\.net\/|```).*/gm;

export function readDagitty(text: string): ParsedFile {
  const warnings = new Map<string, ImportWarning>();
  const warn: Warn = (message, line) => {
    if (!warnings.has(message)) warnings.set(message, { message, line });
  };
  const header = nextMatch(HEADER, text, 0);
  const scripted = modelsInScript(text, header?.index ?? text.length);
  // What R printed of a model is more complete than the code that made it.
  const isScript = scripted.length > 0 || (!header && callsDagify(text));
  const graphs: NumberedView[] = [];
  let size = 0;
  for (const graph of isScript ? graphsInScript(text, scripted, warn) : graphsIn({ text, line: 1 }, warn)) {
    checkLimit('items', (size += graph.nodes.length + graph.edges.length));
    checkLimit('graphs', graphs.push(graph));
  }
  const withRoles = isScript ? withSetRoles(graphs, text, warn) : graphs;
  const [first] = warnings.values();
  if (graphs.length === 0 && first) throw new ImportError(first.message, first.line);
  return {
    graphs: withRoles,
    warnings: [...warnings.values()].sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
  };
}

function* graphsInScript(text: string, models: ModelString[], warn: Warn): Generator<NumberedView> {
  for (const source of models) yield* graphsIn(source, warn);
  yield* dagifiedGraphs(text, warn);
  // DAGitty takes a `digraph` too, and that has been read.
  if (embeds(text.split(CALL).join(' '), 'dot'))
    warn('the script also holds DOT, which is skipped: import that as DOT');
}

function* graphsIn({ text, line, name }: ModelString, warn: Warn): Generator<NumberedView, void> {
  let header = nextMatch(HEADER, text, 0);
  if (!header) {
    checkLimit('lines', countLines(text));
    const code = (ESCAPED.test(text) ? unescaped(text) : text).replace(ADDRESS, '');
    const builder = isLineFormat(text)
      ? readLineFormat(text, line, warn)
      : new StatementReader(new Scanner(code, 0, line), warn).read('end', line);
    if (builder.nodes.size === 0)
      throw new ImportError('there is no graph here: a DAGitty model is `dag { a -> b }`');
    yield builder.finish(name, 'dag', warn);
    return;
  }
  let offset = 0;
  for (; header; header = nextMatch(HEADER, text, offset)) {
    reportOutside(text.slice(offset, header.index), line, warn);
    const start = header.index + header[0].length;
    line += countLines(text, offset, start);
    const scanner = new Scanner(text, start, line);
    const builder = new StatementReader(scanner, warn).read('}', line);
    yield builder.finish(header[2] ?? header[3] ?? name, header[1].toLowerCase(), warn);
    [offset, line] = [scanner.offset, scanner.token.line];
  }
  reportOutside(text.slice(offset), line, warn);
}

/** A title or a caption is no loss, but anything that could be a statement is. */
function reportOutside(text: string, line: number, warn: Warn): void {
  text
    .replace(COMMENT, (comment) => comment.replace(/.+/g, ''))
    .split('\n')
    .forEach((row, index) => {
      if (/->|<-|\w ?-- ?\w|@-|[[{}→←↔]/.test(row))
        warn(`\`${row.trim().slice(0, 60)}\` is outside the graph's braces and is dropped`, line + index);
    });
}
