import { buildModel } from '../../model/build';
import type { Model } from '../../model/model';
import type { Occurrence } from '../../model/names/occurrences';
import type { Edit, Span } from '../../syntax/diagnostic';
import { formatName, quote } from '../../syntax/text/names';
import { Scanner } from '../../syntax/scanner';
import { is, Type } from '../../syntax/tokens';
import { spanOf } from '../../syntax/tree';
import { show, showAll } from '../../model/report';
import { applyEdits } from '../../model/edits/apply';
import { keepColumn, usedInData } from './columns';
import { nameAt, named, sameAs, scopeOf } from './navigation';
import { changedReach, clash, hiddenUse, unreadMention } from './obstacles';
import { leaders } from './ties';

export interface Refusal {
  readonly kind: 'refused';
  readonly reason: string;
}

interface Renamable {
  readonly kind: 'renamable';
  readonly span: Span;
  readonly here: Occurrence;
  readonly all: readonly Occurrence[];
}

const refuse = (reason: string): Refusal => ({ kind: 'refused', reason });

export function prepareRename(model: Model, offset: number): Renamable | Refusal {
  const here = nameAt(model, offset);
  if (!here) return refuse('Put the cursor on the name of a node, a graph, a setting or an experiment.');
  const all = sameAs(model, here);
  if (here.kind === 'graph' && here.owner && !all.some((each) => each.kind === 'graph' && each.declares))
    return refuse('main is the graph without a name. To name it, put it in a block: graph Name { … }.');
  const reason = hiddenUse(model, here, all);
  return reason ? refuse(reason) : { kind: 'renamable', span: spanOf(here.word), here, all };
}

/** `typed` is the new name, with or without quotes. */
export function rename(
  model: Model,
  offset: number,
  typed: string,
): { readonly kind: 'edits'; readonly edits: readonly Edit[]; readonly note?: string } | Refusal {
  const prepared = prepareRename(model, offset);
  if (prepared.kind === 'refused') return prepared;
  const { here, all } = prepared;
  const name = readName(typed.trim());
  if (name === '') return refuse('A name cannot be empty.');
  if (/[\r\n]/.test(name)) return refuse('A name must stay on one line.');
  if (name === here.word.text) return { kind: 'edits', edits: [] };
  const reason = unreadMention(model, name) ?? clash(model, here, name);
  if (reason) return refuse(reason);

  const editsTo = (text: string): Edit[] => all.map(({ word }) => ({ span: spanOf(word), text }));
  const edits = editsTo(formatName(name));
  const bare = buildModel(applyEdits(model.text, edits)!, undefined, model.files);
  // A bare name can join what stands next to it, as `o` does in `a --o` in a pag.
  const count = (of: Model): number => named(of, name).filter(({ kind }) => kind === here.kind).length;
  const readsBack =
    count(bare) === count(model) + all.length &&
    bare.tree.diagnostics.length === model.tree.diagnostics.length;
  const chosen = readsBack ? edits : editsTo(quote(name));
  const after = readsBack ? bare : buildModel(applyEdits(model.text, chosen)!, undefined, model.files);
  const change = changedReach(model, after, name) ?? usedInData(model, after, here, name);
  if (change) return refuse(change);
  const note = skippedGraphs(model, here);
  return { kind: 'edits', edits: [...chosen, ...keepColumn(model, all, name)], ...(note && { note }) };
}

/** Names the graphs whose node of the same name is left as it is. */
function skippedGraphs(model: Model, here: Occurrence): string | undefined {
  if (here.kind !== 'node' || here.graphs.length === 0) return undefined;
  const { text } = here.word;
  const scope = scopeOf(model, here);
  const skipped = model.graphs
    .filter((graph) => leaders(model).get(graph) !== scope && graph.structure.has(text))
    .map(({ name }) => name);
  if (skipped.length === 0) return undefined;
  const claim = `check ${show(here.graphs[0].name)} ~ ${show(skipped[0])} over shared`;
  return `${show(text)} was not renamed in ${showAll(skipped)}, whose nodes differ. To rename it there too, undo, add ‘${claim}’ and rename again.`;
}

export function readName(typed: string): string {
  if (typed === '""') return '';
  const token = new Scanner(typed).next(undefined);
  const isOneName = is(token, Type.Name) && token.start === 0 && token.end === typed.length;
  return isOneName ? token.text : typed.normalize();
}
