import { EDGE_KINDS, edgeKey, type EdgeKind } from '../../protocol/edges';
import type { Edit } from '../../syntax/diagnostic';
import { lineEndOf, marginAt } from '../../syntax/text/lines';
import { formatName, quote } from '../../syntax/text/names';
import { type Arrow, type Declaration, mentionsIn, namesOf, type Operand } from '../../syntax/tree';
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

const textsOf = (operand: Operand): string[] => namesOf(operand).map(({ text }) => text);

export const namedEdges = ({ edges, structure: { names } }: DeclaredGraph): NamedEdge[] =>
  edges.map(({ from, kind, to }) => ({ from: names[from], kind, to: names[to] }));

function keysIn({ first, links }: Declaration): string[] {
  return links.flatMap(({ arrow, operand }, i) =>
    textsOf(links[i - 1]?.operand ?? first).flatMap((left) =>
      textsOf(operand).map((right) => keyOf(left, arrow.text, right)),
    ),
  );
}

const declarations = (source: ParsedText, graph: DeclaredGraph): Declaration[] =>
  ownStatements(source, graph).filter((each) => each.kind === 'declaration');

/** The graphs that extend one, directly or not. */
export function variantsOf({ graphs }: Model, graph: DeclaredGraph): DeclaredGraph[] {
  const children = new Map<DeclaredGraph | undefined, DeclaredGraph[]>();
  for (const each of graphs) if (!children.get(each.parent)?.push(each)) children.set(each.parent, [each]);
  const variants = new Set(children.get(graph));
  for (const variant of variants) for (const child of children.get(variant) ?? []) variants.add(child);
  return [...variants];
}

/** Replaces edges of one graph, wherever they stand in its chains and groups. An inherited one gets a `remove`. */
export function changeEdges(model: Model, graph: DeclaredGraph, changes: readonly EdgeChange[]): Edit[] {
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
  const rewritten = new Map<Declaration, string[]>();
  const appended: string[] = [];
  for (const [key, change] of byKey) {
    for (const place of places.get(key) ?? [])
      if (!rewritten.has(place)) rewritten.set(place, without(place, byKey));
    const place = places.get(key)?.at(-1);
    const written = place ? rewritten.get(place)! : appended;
    if (inherited.has(key)) written.push(`remove ${formatEdge(change)}`);
    if (!place) {
      written.push(...change.instead);
      continue;
    }
    // A node with no edge left must still be named to exist.
    const lone = [...new Set([change.from, change.to])].filter((name) => !joined.has(name));
    const instead = change.instead.map((each, i) => (i === 0 ? each + attributesOf(place) : each));
    written.push(...(instead.length > 0 ? instead : lone.map(formatName)));
  }
  return [
    ...[...rewritten].map(([statement, statements]) => rewrite(model, statement, statements)),
    ...addToGraph(model, graph, appended),
    ...variantsOf(model, graph).flatMap((variant) => keepWithout(model, variant, byKey)),
  ];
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
      : without(statement, new Map(lost));
    const undone = lost.flatMap(([, { undo }]) => undo);
    edits.push(rewrite(model, statement, [...undone, ...rest.map((each) => `remove ${each}`)]));
  }
  return edits;
}

/** The comments inside a statement move above what replaces it. */
function rewrite(source: ParsedText, statement: Declaration, statements: readonly string[]): Edit {
  const { text, tree } = source;
  const edit = replaceStatement(source, statement, statements);
  const newLine = lineEndOf(text) + (marginAt(text, statement.start) ?? '');
  const comments = tree.comments
    .filter((comment) => contains(statement, comment))
    .map(({ start, end }) => text.slice(start, end) + newLine);
  return { ...edit, text: comments.join('') + edit.text };
}

const group = (names: readonly string[]): string =>
  names.length === 1 ? formatName(names[0]) : `{${names.map(formatName).join(', ')}}`;

function attributesOf({ attributes }: Declaration): string {
  const items = attributes?.items.map(
    ({ key, value }) => formatName(key.text) + (value ? ` = ${quote(value.text)}` : ''),
  );
  return items ? ` [${items.join(', ')}]` : '';
}

/** Statements for all that a chain says but for some edges. */
function without(statement: Declaration, dropped: ReadonlyMap<string, unknown>): string[] {
  const { first, links, role } = statement;
  const chains: string[] = [];
  let goesOn = false;
  links.forEach(({ arrow: { text: arrow }, operand }, i) => {
    const [left, right] = [textsOf(links[i - 1]?.operand ?? first), textsOf(operand)];
    const rows = left.map((from) => right.filter((to) => !dropped.has(keyOf(from, arrow, to))));
    const whole = left.filter((_, row) => rows[row].length === right.length);
    const intact = whole.length === left.length;
    if (intact && goesOn) chains[chains.length - 1] += ` ${arrow} ${group(right)}`;
    else if (whole.length > 0) chains.push(`${group(whole)} ${arrow} ${group(right)}`);
    rows.forEach((row, at) => {
      if (row.length > 0 && row.length < right.length)
        chains.push(`${formatName(left[at])} ${arrow} ${group(row)}`);
    });
    goesOn = intact;
  });
  const roles = role ? [`${role.text} ${textsOf(first).map(formatName).join(', ')}`] : [];
  return [...roles, ...chains.map((chain) => chain + attributesOf(statement))];
}
