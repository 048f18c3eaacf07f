/** bnlearn's model strings, such as `[A][B|A]`, alone, as R prints them or in a script. */
import type { EdgeData } from '../../protocol/protocol';
import type { ViewData } from '../view-data';
import { checkLimit, ImportError, type ParsedFile } from '../import/reader';

interface Model {
  readonly name: string;
  model: string;
}

/** In R code: a comment, a string, the call that starts a model, a parenthesis, or a variable as an argument. */
const R_TOKEN =
  /#.*|"([^"]*)"|'([^']*)'|(?<![\w.])(?:([\w.]+)\s*(?:<-|=)\s*)?(?:bnlearn::)?model2network\s*\(|[()]|(?<![\w.])([\w.]+)(?=\s*[,)])(?<=[(,]\s*[\w.]+)/g;

export function readModelString(text: string): ParsedFile {
  // knitr and reprex print R's output as comments.
  const output = text.replace(/^[ \t]*(?:##|#>)(?=[ \t]*(?:\[|model:|nodes:))/gm, '');
  const printed = /^[ \t]*model:[ \t]*\n([^]*?)(?:^[ \t]*nodes:|(?![^]))/m.exec(output)?.[1];
  if (printed && /^\s*\[(partially directed|undirected) graph\]\s*$/.test(printed))
    throw new ImportError(
      'bnlearn prints no model string for undirected arcs: save `arcs(…)` as CSV instead',
    );
  const quoted = printed || !/["']/.test(output) ? [] : inR(output);
  const models = quoted.length > 0 ? quoted : unquoted(printed ?? output);
  if (models.length === 0) throw new ImportError('found no model string, such as `[A][B|A][C|A:B]`');
  return { graphs: models.map(({ name, model }) => graphOf(name, model)), warnings: [] };
}

/** From the first line that starts with a bracket, so a title may stand above it. */
function unquoted(text: string): Model[] {
  const start = text.search(/^[ \t]*\[/m);
  if (start < 0) return [];
  const lines = text.slice(start).replace(/^[ \t]*[#>].*/gm, '');
  // `noquote` leaves R's index in front.
  return [{ name: 'main', model: lines.trim().replace(/^\[1\] (?=\[\D[^\]]*\]\[)/, '') }];
}

/** A long model is pasted together from several strings. */
function inR(code: string): Model[] {
  const loose = { name: 'main', model: '' };
  const calls: Model[] = [];
  let inBrackets = false;
  let depth = 0;
  let variable: string | undefined;
  for (const [token, double, single, name = 'main', argument] of code.matchAll(R_TOKEN)) {
    const piece: string | undefined = double ?? single;
    if (piece !== undefined) {
      if (!inBrackets && !/^\s*\[/.test(piece)) continue;
      (depth > 0 ? calls[calls.length - 1] : loose).model += piece;
      if (/[[\]]/.test(piece)) inBrackets = piece.lastIndexOf('[') > piece.lastIndexOf(']');
    } else if (token === '(' || token === ')') {
      if (depth > 0) depth += token === '(' ? 1 : -1;
    } else if (argument) {
      if (depth > 0) variable = argument;
    } else if (!token.startsWith('#')) {
      checkLimit('graphs', calls.push({ name, model: '' }));
      [depth, variable, inBrackets] = [1, undefined, false];
    }
    if (depth > 0 && variable && calls[calls.length - 1].model)
      throw new ImportError(
        `part of the model is in the R variable \`${variable}\`: paste what \`modelstring(…)\` prints`,
      );
  }
  const models = calls.filter(({ model }) => model);
  // Beside a whole model, a string such as "[done]" is a message or a pattern.
  const isModel = models.length === 0 ? loose.model !== '' : /\[[^[\]|]+\|/.test(loose.model);
  return isModel ? [loose, ...models] : models;
}

function graphOf(name: string, wrapped: string): ViewData {
  const model = wrapped.trim().replace(/(?<!\s)\s*\n\s*/g, '');
  const family = /\s*\[([^[\]|]*)(?:\|([^[\]|]*))?\]/y;
  const names = new Set<string>();
  const edges: EdgeData[] = [];
  while (family.lastIndex < model.length) {
    const at = family.lastIndex;
    const [, child = '', list] = family.exec(model) ?? [];
    const [to, parents] = [child.trim(), list?.split(':').map((parent) => parent.trim()) ?? []];
    if (to === '' || parents.includes(''))
      throw new ImportError(
        `expected \`[node]\` or \`[node|parent:parent]\` at \`${model.slice(at, at + 30)}\``,
      );
    if (names.has(to))
      throw new ImportError(`\`${to}\` has two pairs of brackets: list all its parents in one`);
    checkLimit('nodes', names.add(to).size);
    checkLimit('edges', edges.length + parents.length);
    for (const from of parents) edges.push({ from, kind: '->', to });
  }
  const stray = edges.find(({ from }) => !names.has(from));
  if (stray) {
    const fix = stray.from.includes(',') ? 'separate parents with `:`' : `add \`[${stray.from}]\``;
    throw new ImportError(`the parent \`${stray.from}\` of \`${stray.to}\` is not a node: ${fix}`);
  }
  const nodes = Array.from(names, (name) => ({ name, roles: [] }));
  return { name, kind: 'graph', nodes, edges, experiments: [] };
}
