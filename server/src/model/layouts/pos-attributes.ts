// Takes `pos` attributes out of a graph, and leaves its nodes, roles and comments as they are.
import type { Edit, Span } from '../../syntax/diagnostic';
import { Scanner } from '../../syntax/scanner';
import { is, Type } from '../../syntax/tokens';
import { type Attribute, type Declaration, type Group, namesOf, spanOf } from '../../syntax/tree';
import { replaceStatement } from '../edits/edits';
import { contains, ownStatements, type ParsedText } from '../edits/layout';
import { deletion } from '../edits/list-edits';
import type { DeclaredGraph } from '../model';

const isPosition = ({ key, value }: Attribute): boolean => key.text === 'pos' && value !== undefined;

export const holdsOnlyPosition = ({ remove, role, links, attributes }: Declaration): boolean =>
  !remove && !role && links.length === 0 && !!attributes?.items.length && attributes.items.every(isPosition);

export function removePosAttributes(file: ParsedText, graph: DeclaredGraph): Edit[] {
  const aboutNodes = ownStatements(file, graph).filter(
    (each): each is Declaration => each.kind === 'declaration' && each.links.length === 0,
  );
  const placing = aboutNodes.filter(
    ({ remove, attributes }) => !remove && attributes?.items.some(isPosition),
  );
  if (placing.length === 0) return [];
  const declared = declaredOtherwise(graph, aboutNodes);
  return placing.flatMap((statement) => {
    const attributes = statement.attributes!;
    if (hasComment(file, statement)) return aroundComments(file, attributes);
    if (holdsOnlyPosition(statement) && namesOf(statement.first).every(({ text }) => declared.has(text)))
      return replaceStatement(file, statement, []);
    const kept = attributes.items
      .filter((item) => !isPosition(item))
      .map(({ key, value }) => file.text.slice(key.start, (value ?? key).end));
    return kept.length === 0
      ? deletion(file, attributes)
      : { span: spanOf(attributes), text: `[${kept.join(', ')}]` };
  });
}

/** The nodes that need no line of their own. A role alone would not do, as it is taken for a slip. */
function declaredOtherwise(graph: DeclaredGraph, aboutNodes: readonly Declaration[]): Set<string> {
  const { names } = graph.structure;
  const declared = new Set(graph.edges.flatMap(({ from, to }) => [names[from], names[to]]));
  names.forEach((name, node) => {
    if (graph.parent?.structure.has(name) && graph.rolesOf(node).length === 0) declared.add(name);
  });
  for (const statement of aboutNodes) {
    const { remove, role, attributes, first } = statement;
    if (remove || role || attributes?.items.some(({ value }) => !value) || holdsOnlyPosition(statement))
      continue;
    for (const { text } of namesOf(first)) declared.add(text);
  }
  // Around a `remove`, the order of statements counts.
  for (const { remove, first } of aboutNodes)
    if (remove) for (const { text } of namesOf(first)) declared.delete(text);
  return declared;
}

const hasComment = ({ tree }: ParsedText, span: Span): boolean =>
  tree.comments.some((comment) => contains(span, comment));

/** Token by token: the key, `=`, the value and the comma after it. */
function aroundComments({ text }: ParsedText, { items }: Group<Attribute>): Edit[] {
  const scanner = new Scanner(text);
  return items.filter(isPosition).flatMap(({ key, value }) => {
    const edits: Edit[] = [];
    scanner.offset = key.start;
    for (let token = scanner.next(undefined); ; token = scanner.next(token)) {
      if (is(token, Type.LineEnd)) continue;
      if (token.end <= value!.end || is(token, Type.Comma)) edits.push({ span: spanOf(token), text: '' });
      if (token.end > value!.end) return edits;
    }
  });
}
