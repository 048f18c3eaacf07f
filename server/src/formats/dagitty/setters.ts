/** The calls with which an R script changes a graph after making it, such as `exposures(g) <- "x"`. */
import type { NumberedView } from '../view-data';
import { inOrder } from '../import/reader';
import { countLines } from '../import/text-cursor';
import type { Role, Warn } from './model-builder';
import { isString, itemsOf, unquoted } from './r-call';

const ROLES: Readonly<Record<string, Role | undefined>> = {
  exposures: 'exposure',
  outcomes: 'outcome',
  latents: 'latent',
  adjustedNodes: 'adjusted',
};
/** A comment, or a call that changes a graph. */
const SETTER =
  /#.*|\b(?:dagitty::)?(exposures|outcomes|latents|adjustedNodes|coordinates)[ \t]*\(([^()\n]*)\)\s*(?:<-|=(?!=))\s*|\b(setVariableStatus|control_for|adjust_for)\(/g;
const ASSIGNMENT = /#.*|(?<![\p{L}\p{N}._])([\p{L}\p{N}._]+)[ \t]*(?:<<?-|=(?!=)|%<>%)/gu;
const VALUE = /(?:(?:c|list)\s*\([^()]*\)|NULL|"[^"\n]*"|'[^'\n]*')(?=[ \t]*(?:[;#]|$))/my;

interface Target {
  readonly names: ReadonlySet<string>;
  /** As in R, a call takes the role from the nodes that had it. */
  readonly roles: Map<Role, ReadonlySet<string>>;
}

/** Gives the roles that are set beyond doubt, and warns of every other call. */
export function withSetRoles(graphs: readonly NumberedView[], text: string, warn: Warn): NumberedView[] {
  let targets: Map<string, Target> | undefined;
  let [line, counted] = [1, 0];
  for (const { 0: opening, 1: setter, 2: variable, 3: call, index } of text.matchAll(SETTER)) {
    if (!setter && !call) continue;
    line += countLines(text, counted, index);
    counted = index;
    // A call that is indented may be in a function or a branch.
    const role = text[index - 1] === '\n' ? ROLES[setter] : undefined;
    const target = role && (targets ??= targetsIn(graphs, text)).get(variable.trim());
    const names = target && stringsAt(text, index + opening.length);
    if (target && names?.every((name) => target.names.has(name))) target.roles.set(role, new Set(names));
    else
      warn(
        `R code is not run, so what \`${setter ?? call}()\` sets is dropped: import what \`cat()\` prints of the graph`,
        line,
      );
  }
  return graphs.map((graph) => {
    const target = targets?.get(graph.name);
    if (!target) return graph;
    const nodes = graph.nodes.map((node) => {
      const kept = node.roles.filter((role) => !target.roles.has(role));
      const given = [...target.roles].flatMap(([role, names]) => (names.has(node.name) ? role : []));
      return { ...node, roles: inOrder([...kept, ...given]) };
    });
    return { ...graph, nodes };
  });
}

/** The graphs whose variable is assigned only once. */
function targetsIn(graphs: readonly NumberedView[], text: string): Map<string, Target> {
  const counts = new Map<string, number>();
  for (const [, variable] of text.matchAll(ASSIGNMENT)) counts.set(variable, (counts.get(variable) ?? 0) + 1);
  return new Map(
    graphs
      .filter(({ name }) => counts.get(name) === 1)
      .map(({ name, nodes }) => [name, { names: new Set(nodes.map((node) => node.name)), roles: new Map() }]),
  );
}

/** The strings that make up all the rest of a statement. */
function stringsAt(text: string, start: number): string[] | undefined {
  VALUE.lastIndex = start;
  const code = VALUE.exec(text)?.[0];
  if (code === undefined) return undefined;
  const items = code === 'NULL' ? [] : itemsOf(code);
  return items.every(isString) ? items.map((item) => unquoted(item.code)) : undefined;
}
