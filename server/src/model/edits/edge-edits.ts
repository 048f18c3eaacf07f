import { EDGE_KINDS, edgeKey, type EdgeKind } from '../../protocol/edges';
import type { Edit, Span } from '../../syntax/diagnostic';
import { endOfLine, lineEndOf, marginAt } from '../../syntax/text/lines';
import { formatName } from '../../syntax/text/names';
import {
  type Arrow,
  type Attribute,
  type Declaration,
  isBar,
  mentionsIn,
  namesOf,
  type Operand,
} from '../../syntax/tree';
import { READINGS } from '../graphs/edge-list';
import { addToGraph, replaceStatement } from './edits';
import { contains, ownStatements, type ParsedText } from './layout';
import type { DeclaredGraph, Model } from '../model';

export interface NamedEdge {
  readonly from: string;
  readonly kind: EdgeKind;
  readonly to: string;
}

export interface EdgeChange extends NamedEdge {
  /** The statements that take its place, the first of which gets its attributes. They name both of its nodes. */
  readonly instead: readonly string[];
  /** What takes them back, in a graph that extends this one and does without the edge. */
  readonly undo: readonly string[];
}

export const formatEdge = ({ from, kind, to }: NamedEdge): string =>
  `${formatName(from)} ${kind} ${formatName(to)}`;

/** The key of an edge as it is written. */
function keyOf(left: string, arrow: Arrow, right: string): string {
  const { kind, reversed } = READINGS.get(arrow)!;
  return edgeKey({ from: reversed ? right : left, kind: EDGE_KINDS[kind], to: reversed ? left : right });
}

export const textsOf = (operand: Operand): string[] => namesOf(operand).map(({ text }) => text);

export const namedEdges = ({ edges, structure: { names } }: DeclaredGraph): NamedEdge[] =>
  edges.map(({ from, kind, to }) => ({ from: names[from], kind, to: names[to] }));

export function keysIn({ first, links }: Pick<Declaration, 'first' | 'links'>): string[] {
  return links.flatMap(({ arrow, operand }, i) =>
    textsOf(links[i - 1]?.operand ?? first).flatMap((left) =>
      textsOf(operand).map((right) => keyOf(left, arrow.text, right)),
    ),
  );
}

export const declarations = (source: ParsedText, graph: DeclaredGraph): Declaration[] =>
  ownStatements(source, graph).filter((each) => each.kind === 'declaration');

/** The graphs that extend one, directly or not. */
export function variantsOf({ graphs }: Model, graph: DeclaredGraph): DeclaredGraph[] {
  const children = new Map<DeclaredGraph | undefined, DeclaredGraph[]>();
  for (const each of graphs) if (!children.get(each.parent)?.push(each)) children.set(each.parent, [each]);
  const variants = new Set(children.get(graph));
  for (const variant of variants) for (const child of children.get(variant) ?? []) variants.add(child);
  return [...variants];
}

/** Replaces edges of one graph, and keeps the replacements out of the variants that do without them. */
export function changeEdges(model: Model, graph: DeclaredGraph, changes: readonly EdgeChange[]): Edit[] {
  const byKey = new Map(changes.map((change) => [edgeKey(change), change]));
  return [
    ...changeOwnEdges(model, graph, changes),
    ...variantsOf(model, graph).flatMap((variant) => keepWithout(model, variant, byKey)),
  ];
}

/** The nodes that exist with no edge to name them: the inherited ones, and those that are declared. */
export function standingNodes(source: ParsedText, graph: DeclaredGraph): Set<string> {
  const names = new Set(graph.parent?.structure.names);
  for (const { remove, role, links, first, attributes } of declarations(source, graph)) {
    if (links.length > 0 || role || attributes?.items.some(({ value }) => !value)) continue;
    for (const name of textsOf(first)) names[remove ? 'delete' : 'add'](name);
  }
  return names;
}

/** Replaces edges wherever they stand in a graph's chains and groups. An inherited one gets a `remove`. */
export function changeOwnEdges(
  model: Model,
  graph: DeclaredGraph,
  changes: readonly Omit<EdgeChange, 'undo'>[],
): Edit[] {
  const byKey = new Map(changes.map((change) => [edgeKey(change), change]));
  const inherited = new Set(graph.parent ? namedEdges(graph.parent).map(edgeKey) : []);
  /** Where each edge is written since it was last removed. */
  const places = new Map<string, Declaration[]>();
  for (const statement of declarations(model, graph)) {
    for (const key of keysIn(statement).filter((each) => byKey.has(each))) {
      if (statement.remove) inherited.delete(key);
      places.set(key, statement.remove ? [] : [...(places.get(key) ?? []), statement]);
    }
  }
  const joined = new Set(
    namedEdges(graph).flatMap((edge) => (byKey.has(edgeKey(edge)) ? [] : [edge.from, edge.to])),
  );
  const standing = standingNodes(model, graph);
  const negative = new Set(
    graph.parent
      ? namedEdges(graph)
          .filter((_, i) => graph.edges[i].attributes.get('sign') === '-')
          .map(edgeKey)
      : [],
  );
  const rewritten = new Map<Declaration, string[]>();
  const appended: string[] = [];
  for (const [key, change] of byKey) {
    for (const place of places.get(key) ?? [])
      if (!rewritten.has(place)) rewritten.set(place, without(model, place, byKey));
    const place = places.get(key)?.at(-1);
    const written = place ? rewritten.get(place)! : appended;
    if (inherited.has(key)) written.push(`remove ${formatEdge(change)}`);
    if (!place) {
      const isNegative = negative.has(key);
      written.push(...change.instead.map((each, i) => (i === 0 && isNegative ? withBar(each) : each)));
      continue;
    }
    // A node with no edge left must still be named to exist.
    const lone = [...new Set([change.from, change.to])].filter(
      (name) => !joined.has(name) && !standing.has(name),
    );
    const instead = change.instead.map((each, i) =>
      i === 0 ? withAttributesOf(model, place, key, each) : each,
    );
    written.push(...(instead.length > 0 ? instead : lone.map(formatName)));
  }
  return [
    ...[...rewritten].map(([statement, statements]) => rewrite(model, statement, statements)),
    ...addToGraph(model, graph, appended),
  ];
}

/** A new edge with the attributes that `statement` gives the edge `key`. A bar is one of them. */
function withAttributesOf(source: ParsedText, statement: Declaration, key: string, edge: string): string {
  const { first, links, attributes } = statement;
  const hasBar = links.some(
    (link, i) =>
      isBar(link.arrow.text) &&
      keysIn({ first: links[i - 1]?.operand ?? first, links: [link] }).includes(key),
  );
  if (!hasBar) return edge + formatAttributes(source, attributes?.items);
  const others = formatAttributes(
    source,
    attributes?.items.filter((each) => each.key.text !== 'sign'),
  );
  return withBar(edge, others);
}

/** `others` are its other attributes, in their brackets. */
function withBar(edge: string, others = ''): string {
  const barred = edge.replace(/^("(?:[^"\\]|\\.)*"|\S+) -> /, '$1 -| ');
  if (barred !== edge) return barred + others;
  return `${edge} [sign = "-"${others ? `, ${others.slice(2)}` : ']'}`;
}

/** A graph that removes one of the edges must now remove what took its place. */
function keepWithout(model: Model, variant: DeclaredGraph, changes: ReadonlyMap<string, EdgeChange>): Edit[] {
  const pending = new Map(changes);
  const edits: Edit[] = [];
  for (const statement of declarations(model, variant).filter(({ remove }) => remove)) {
    const dropsNodes = statement.links.length === 0 && !statement.role && !statement.attributes;
    const gone = new Set(dropsNodes ? textsOf(statement.first) : []);
    const keys = new Set(keysIn(statement));
    const lost = [...pending].filter(
      ([key, { from, to }]) => keys.has(key) || gone.has(from) || gone.has(to),
    );
    if (lost.length === 0) continue;
    for (const [key] of lost) pending.delete(key);
    const rest = dropsNodes
      ? [
          mentionsIn(statement)
            .map(({ text }) => formatName(text))
            .join(', '),
        ]
      : without(model, statement, new Map(lost));
    const undone = lost.flatMap(([, { undo }]) => undo);
    edits.push(rewrite(model, statement, [...undone, ...rest.map((each) => `remove ${each}`)]));
  }
  return edits;
}

/** The comments inside a statement move above what replaces it. */
export function rewrite(source: ParsedText, statement: Span, statements: readonly string[]): Edit {
  const { text, tree } = source;
  const { start, end } = statement;
  const edit = replaceStatement(source, statement, statements);
  const newLine = lineEndOf(text) + (marginAt(text, start) ?? '');
  const comments = tree.comments
    .filter((comment) => contains(statement, comment))
    .map((comment) => text.slice(comment.start, comment.end));
  if (comments.length === 0) return edit;
  if (statements.length > 0) return { ...edit, text: [...comments, edit.text].join(newLine) };
  const endsLine = endOfLine(text, end) === end;
  return { span: { start, end }, text: comments.join(newLine) + (endsLine ? '' : newLine) };
}

export const formatGroup = (names: readonly string[]): string =>
  names.length === 1 ? formatName(names[0]) : `{${names.map(formatName).join(', ')}}`;

/** With a space before them, and each value as it is written. */
export function formatAttributes({ text }: ParsedText, attributes: readonly Attribute[] = []): string {
  const items = attributes.map(
    ({ key, value }) => formatName(key.text) + (value ? ` = ${text.slice(value.start, value.end)}` : ''),
  );
  return items.length > 0 ? ` [${items.join(', ')}]` : '';
}

/** Statements for all that a chain says but for some edges. */
export function without(
  source: ParsedText,
  statement: Declaration,
  dropped: ReadonlyMap<string, unknown>,
): string[] {
  const { first, links, role } = statement;
  const chains: string[] = [];
  let goesOn = false;
  links.forEach(({ arrow: { text: arrow }, operand }, i) => {
    const [left, right] = [textsOf(links[i - 1]?.operand ?? first), textsOf(operand)];
    const rows = left.map((from) => right.filter((to) => !dropped.has(keyOf(from, arrow, to))));
    const whole = left.filter((_, row) => rows[row].length === right.length);
    const intact = whole.length === left.length;
    if (intact && goesOn) chains[chains.length - 1] += ` ${arrow} ${formatGroup(right)}`;
    else if (whole.length > 0) chains.push(`${formatGroup(whole)} ${arrow} ${formatGroup(right)}`);
    rows.forEach((row, at) => {
      if (row.length > 0 && row.length < right.length)
        chains.push(`${formatName(left[at])} ${arrow} ${formatGroup(row)}`);
    });
    goesOn = intact;
  });
  const roles = role ? [`${role.text} ${textsOf(first).map(formatName).join(', ')}`] : [];
  return [...roles, ...chains.map((chain) => chain + formatAttributes(source, statement.attributes?.items))];
}
