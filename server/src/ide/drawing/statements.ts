// What is left of one statement without a node, a role or an experiment. Each function gives the statements that say it.
import { formatAttributes, formatGroup, textsOf, without } from '../../model/edits/edge-edits';
import type { ParsedText } from '../../model/edits/layout';
import { roleInBrackets } from '../../model/graphs/attributes';
import type { Role } from '../../model/model';
import type { DrawnExperiment } from '../../protocol/drawing';
import { formatName, formatTarget } from '../../syntax/text/names';
import type { Attribute, Declaration, ExperimentSyntax, Intervention } from '../../syntax/tree';

const phrase = (...words: (string | false | undefined)[]): string => words.filter(Boolean).join(' ');

function nodeList(
  source: ParsedText,
  { remove }: Declaration,
  role: string | undefined,
  names: readonly string[],
  attributes?: readonly Attribute[],
): string[] {
  const list = names.map(formatName).join(', ') + formatAttributes(source, attributes);
  return names.length > 0 ? [phrase(remove && 'remove', role, list)] : [];
}

function chain(source: ParsedText, statement: Declaration, from: number, operands: string[][]): string {
  const { links, attributes } = statement;
  const steps = operands.map((names, i) =>
    phrase(i > 0 && links[from + i - 1].arrow.text, formatGroup(names)),
  );
  return steps.join(' ') + formatAttributes(source, attributes?.items);
}

export const withoutEdges = (source: ParsedText, statement: Declaration, keys: readonly string[]): string[] =>
  without(source, statement, new Map(keys.map((key) => [key, true]))).map((each) =>
    phrase(statement.remove && 'remove', each),
  );

/** A chain breaks where the node stood alone. A neighbour that is left over is declared if `needsLine` says so. */
export function withoutNode(
  source: ParsedText,
  statement: Declaration,
  name: string,
  needsLine: (name: string) => boolean,
): string[] {
  const { first, links, role, remove, attributes } = statement;
  const operands = [first, ...links.map(({ operand }) => operand)].map((operand) =>
    textsOf(operand).filter((each) => each !== name),
  );
  if (links.length === 0) return nodeList(source, statement, role?.text, operands[0], attributes?.items);
  const statements: string[] = [];
  for (let start = 0, end = 0; start < operands.length; start = ++end) {
    while (operands.at(end)?.length) end++;
    const ownRole = start === 0 ? role?.text : undefined;
    if (end - start > 1)
      statements.push(
        phrase(remove && 'remove', ownRole, chain(source, statement, start, operands.slice(start, end))),
      );
    else if (end > start && !remove) {
      statements.push(...nodeList(source, statement, undefined, operands[start].filter(needsLine)));
      if (ownRole) statements.push(...nodeList(source, statement, ownRole, operands[start]));
    }
  }
  return statements;
}

const isRole = (role: Role, { key, value }: Attribute): boolean =>
  !value && roleInBrackets(key.text) === role;

/** Whether a statement gives the node this role, or with `remove`, takes it. */
export const namesRole = (
  { first, links, role, attributes }: Declaration,
  name: string,
  wanted: Role,
): boolean =>
  textsOf(first).includes(name) &&
  (role?.text === wanted || (links.length === 0 && !!attributes?.items.some((each) => isRole(wanted, each))));

export function withoutRole(
  source: ParsedText,
  statement: Declaration,
  name: string,
  dropped: Role,
): string[] {
  const { first, links, role, attributes } = statement;
  const others = textsOf(first).filter((each) => each !== name);
  if (links.length > 0) {
    const operands = [first, ...links.map(({ operand }) => operand)].map(textsOf);
    return [...nodeList(source, statement, dropped, others), chain(source, statement, 0, operands)];
  }
  const kept = attributes?.items.filter((each) => !isRole(dropped, each)) ?? [];
  const keptRole = role?.text === dropped ? undefined : role?.text;
  return [
    ...nodeList(source, statement, role?.text, others, attributes?.items),
    ...(keptRole || kept.length > 0 ? nodeList(source, statement, keptRole, [name], kept) : []),
  ];
}

export const formatExperiment = ({ target, perfect, alias }: DrawnExperiment): string =>
  phrase(perfect && 'perfect', formatTarget(target), alias !== undefined && `as ${formatName(alias)}`);

/** `change` gives each experiment's new form. One whose target it empties is dropped. */
export function withExperiments(
  source: ParsedText,
  { remove, mode, experiments }: Intervention,
  change: (experiment: DrawnExperiment, syntax: ExperimentSyntax) => DrawnExperiment,
): string[] {
  const kept = experiments.flatMap((syntax) => {
    const target = syntax.target.names.map(({ text }) => text);
    const perfect = (syntax.mode ?? mode)?.text === 'perfect';
    const next = change({ target, perfect, alias: syntax.alias?.text }, syntax);
    if (next.target.length === 0 && target.length > 0) return [];
    return { ...next, cost: formatAttributes(source, syntax.attributes?.items) };
  });
  // In a list, a first `perfect` holds for all, and a last cost could be meant for all.
  const isOneList = kept.every(({ perfect, cost }) => !cost && perfect === kept[0].perfect);
  const texts = kept.map(
    (each, i) => formatExperiment({ ...each, perfect: each.perfect && (i === 0 || !isOneList) }) + each.cost,
  );
  const lists = isOneList && kept.length > 0 ? [texts.join(', ')] : texts;
  return lists.map((list) => phrase(remove && 'remove', 'intervene', list));
}
