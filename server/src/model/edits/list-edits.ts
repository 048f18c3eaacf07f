import { claimParts } from '../../syntax/claim-parts';
import type { Edit, Fix, Span } from '../../syntax/diagnostic';
import { excerpt } from '../../syntax/fixes';
import {
  type ClaimStatement,
  type ExperimentSyntax,
  namesOf,
  spanOf,
  type Statement,
  type Under,
} from '../../syntax/tree';
import { replaceStatement } from './edits';
import { contains, type ParsedText } from './layout';

export function statementAt({ tree }: ParsedText, span: Span): Statement | undefined {
  const item = tree.items.find((each) => contains(each, span));
  return item?.kind === 'block' ? item.statements.find((each) => contains(each, span)) : item;
}

/** Deletes a stretch of text with the blanks before it. */
export function deletion({ text }: ParsedText, { start, end }: Span): Edit {
  while (/[ \t]/.test(text[start - 1] ?? '')) start--;
  return { span: { start, end }, text: '' };
}

/** Items with commas between them, and what to do in place of leaving none, if that can be done. */
interface List {
  readonly items: readonly Span[];
  readonly emptied: () => Edit | undefined;
}

function removal(lists: readonly List[], span: Span): Edit | undefined {
  for (const { items, emptied } of lists) {
    const at = items.findIndex((item) => contains(item, span));
    if (at < 0) continue;
    if (items.length === 1) return emptied();
    const [start, end] = at > 0 ? [items[at - 1].end, items[at].end] : [items[0].start, items[1].start];
    return { span: { start, end }, text: '' };
  }
  return undefined;
}

/** Each target's names, then the targets. */
function experimentLists(
  experiments: readonly ExperimentSyntax[],
  emptied: List['emptied'],
  named: Under['named'] = [],
): List[] {
  const items = [
    ...experiments.map(({ mode, target, alias, attributes }) =>
      spanOf(mode ?? target, attributes ?? alias ?? target),
    ),
    ...named.map(({ mode, name }) => spanOf(mode ?? name, name)),
  ].sort((a, b) => a.start - b.start);
  const all = { items, emptied };
  const targets = experiments.map(({ target }) => ({
    items: target.names,
    emptied: () => removal([all], target),
  }));
  return [...targets, all];
}

function claimLists(source: ParsedText, { body, under, cut }: ClaimStatement): List[] {
  const lists = experimentLists(
    under?.experiments ?? [],
    () => ({ span: spanOf(under!), text: 'under <>' }),
    under?.named,
  );
  if (cut && 'names' in cut)
    lists.push({ items: cut.names, emptied: () => ({ span: spanOf(cut), text: '<>' }) });
  const { subjects = [], given } = claimParts(body);
  for (const { items } of subjects) lists.push({ items, emptied: () => undefined });
  if (!given) return lists;
  const bar = { start: subjects[subjects.length - 1].end, end: given.end };
  return [...lists, { items: given.items, emptied: () => deletion(source, bar) }];
}

function listsOf(source: ParsedText, statement: Statement): List[] {
  const emptied = (): Edit => replaceStatement(source, statement, []);
  if (statement.kind === 'invalid' || statement.kind === 'data') return [];
  if (statement.kind === 'claim') return claimLists(source, statement);
  if (statement.kind === 'intervention') return experimentLists(statement.experiments, emptied);
  const { first, links, attributes } = statement;
  const items = attributes?.items.map(({ key, value }) => spanOf(key, value)) ?? [];
  return [
    { items, emptied: () => deletion(source, attributes!) },
    { items: links.length === 0 ? namesOf(first) : [], emptied },
  ];
}

/** Takes the name, target or attribute at `span` out of its list, and whatever is then empty with it. */
export function removeFromList(source: ParsedText, span: Span): Fix[] {
  const statement = statementAt(source, span);
  const edit = statement && removal(listsOf(source, statement), span);
  if (!edit || source.tree.comments.some((comment) => contains(edit.span, comment))) return [];
  const shown = source.text.slice(edit.span.start, edit.span.end).replace(/^[\s,|]+|[\s,;]+$/g, '');
  const title = edit.text ? `Write ${edit.text}` : `Delete ${excerpt(shown.replace(/\s+/g, ' '))}`;
  return [{ title, edits: [edit] }];
}
