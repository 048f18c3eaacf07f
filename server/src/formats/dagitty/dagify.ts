/** ggdag's way to write a DAGitty model: `dagify(y ~ x + z, x ~~ w, exposure = "x")`. */
import type { NumberedView } from '../view-data';
import { ImportError } from '../import/reader';
import { countLines, nextMatch } from '../import/text-cursor';
import { ModelBuilder, setAttribute, type Warn } from './model-builder';
import { type Argument, callAt, isString, itemsOf, R_NAME, unquoted } from './r-call';
import { assignedBefore } from './script';

const CALL = /#.*|\b(dagify)\s*\(/g;
const NAME = new RegExp(R_NAME, 'gu');
const FORMULA = new RegExp(String.raw`^${R_NAME}\s*~\s*(~\s*)?${R_NAME}(?:\s*\+\s*${R_NAME})*$`, 'u');

export function* dagifiedGraphs(text: string, warn: Warn): Generator<NumberedView> {
  let [line, counted, offset] = [1, 0, 0];
  for (let match; (match = nextMatch(CALL, text, offset));) {
    line += countLines(text, counted, match.index);
    counted = match.index;
    const call = callAt(text, match.index + match[0].length);
    if (!call) throw new ImportError('the `(` of `dagify` is never closed', line);
    offset = call.end;
    const builder = builderOf(call.items, line, warn);
    if (builder) yield builder.finish(assignedBefore(text, match.index), 'dag', warn);
  }
}

function builderOf(items: readonly Argument[], line: number, warn: Warn): ModelBuilder | undefined {
  const builder = new ModelBuilder();
  const formulas = items.filter(({ name }) => name === undefined);
  for (const { code } of formulas) {
    const formula = FORMULA.exec(code);
    if (!formula) {
      const shown = code.slice(0, 60);
      warn(
        `\`${shown}\` is no formula such as \`y ~ x + z\`, and R code is not run, so this \`dagify()\` is dropped`,
        line,
      );
      return undefined;
    }
    const [child, ...others] = code.match(NAME)!.map((name) => builder.node(unquoted(name)));
    for (const other of others) builder.edge(other, formula[1] ? '<->' : '->', child, line);
  }
  for (const { name, code } of items)
    if (name !== undefined && code !== 'NULL' && !apply(builder, name, itemsOf(code)))
      warn(
        `\`${name}\` of \`dagify()\` is dropped: R code is not run, so it must list nodes of the graph in \`c(…)\``,
        line,
      );
  return formulas.length > 0 ? builder : undefined;
}

/** Whether the option could be read. */
function apply({ nodes }: ModelBuilder, option: string, items: readonly Argument[]): boolean {
  switch (option) {
    case 'exposure':
    case 'outcome':
    case 'latent':
      if (!items.every((item) => isString(item) && nodes.has(unquoted(item.code)))) return false;
      for (const { code } of items) nodes.get(unquoted(code))!.roles.push(option);
      return true;
    case 'labels':
      if (!items.every((item) => item.name !== undefined && isString(item))) return false;
      for (const { name, code } of items) {
        const node = nodes.get(name!);
        if (node) setAttribute(node, 'label', unquoted(code));
      }
      return true;
    case 'coords': {
      const [xs, ys] = ['x', 'y'].map((axis) => numbersOf(items.find(({ name }) => name === axis)));
      const placed = [...nodes.values()].filter(({ name }) => xs.has(name) && ys.has(name));
      // ggplot's y grows upwards, and ours downwards.
      for (const node of placed) setAttribute(node, 'pos', `${xs.get(node.name)},${-ys.get(node.name)!}`);
      return placed.length > 0;
    }
    default:
      return false;
  }
}

function numbersOf(vector: Argument | undefined): Map<string | undefined, number> {
  const entries = itemsOf(vector?.code ?? '').map(({ name, code }) => [name, Number(code)] as const);
  return new Map(entries.filter(([, value]) => Number.isFinite(value)));
}
