// Definitions, references and rename. `ties` says which graphs share their node names.
import type { DeclaredGraph, Model } from '../../model/model';
import { type Occurrence, occurrences } from '../../model/names/occurrences';
import type { Span } from '../../syntax/diagnostic';
import { spanOf } from '../../syntax/tree';
import { leaders } from './ties';

export interface Use {
  readonly span: Span;
  readonly declares: boolean;
}

/** A cursor just after a name is still on it. */
export const nameAt = (model: Model, offset: number): Occurrence | undefined =>
  occurrences(model, ({ start, end }) => start <= offset && offset <= end).at(-1);

export const named = (model: Model, name: string): Occurrence[] =>
  occurrences(model, ({ text }) => text === name);

/** Two occurrences of one kind and one name mean the same thing if they have the same scope. */
export function scopeOf(model: Model, occurrence: Occurrence): unknown {
  return occurrence.kind === 'node' ? leaders(model).get(occurrence.graphs[0]) : occurrence.owner;
}

export function sameAs(model: Model, occurrence: Occurrence): Occurrence[] {
  const scope = scopeOf(model, occurrence);
  return named(model, occurrence.word.text).filter(
    (each) => each.kind === occurrence.kind && scopeOf(model, each) === scope,
  );
}

/** A node is defined where its graph first mentions it, so a name in a shared target has several definitions. */
export function definitions(model: Model, offset: number): Span[] {
  const here = nameAt(model, offset);
  if (!here) return [];
  if (here.kind === 'node') {
    const spans = here.graphs.flatMap((graph) => firstMention(graph, here.word.text) ?? []);
    return [...new Map(spans.map((span) => [span.start, spanOf(span)])).values()];
  }
  if (typeof here.owner === 'object' && here.kind === 'graph' && 'nameSpan' in here.owner)
    return [here.owner.nameSpan];
  return references(model, offset).flatMap(({ span, declares }) => (declares ? span : []));
}

/** What `remove` names may be left only in a graph that this one extends. */
function firstMention(graph: DeclaredGraph, name: string): Span | undefined {
  for (let each: DeclaredGraph | undefined = graph; each; each = each.parent) {
    const node = each.structure.indexOf(name);
    if (node >= 0) return each.nodeSpan(node);
  }
  return undefined;
}

export function references(model: Model, offset: number): Use[] {
  const here = nameAt(model, offset);
  return (here ? sameAs(model, here) : []).map((each) => {
    const { word } = each;
    const declares =
      each.kind === 'node'
        ? each.graphs.length === 1 && firstMention(each.graphs[0], word.text)?.start === word.start
        : each.declares;
    return { span: spanOf(word), declares };
  });
}
