import type { DeclaredGraph, Model, Setting } from '../../../model/model';
import { referenceAt } from '../../../model/names/references';
import type { Picks } from '../../../protocol/preview';
import type { Span } from '../../../syntax/diagnostic';
import { formatName } from '../../../syntax/text/names';
import { claimText, fitsAll } from '../subject';

/**
 * The picks after the cursor has moved. A claim or a setting borrows the picture, and what was picked before comes
 * back when the cursor enters a graph. A comparison stays while either of its graphs is edited.
 */
export function follow(model: Model, picks: Picks, offset: number): Picks {
  const { districts, paths, whole, centre } = picks;
  const own: Picks = picks.before ? { ...picks.before, districts, paths, whole, centre } : picks;
  const claim = spanning(model.claims, offset);
  if (claim && claim.question.kind !== 'error') {
    const reference = referenceAt(model, offset);
    const graph = reference?.kind === 'graph' ? reference.graph.name : picks.graph;
    return { ...picks, graph, claim: claimText(model, claim), test: undefined, before: own };
  }
  const setting = settingAt(model, offset);
  if (setting) return { ...settingPicks(model, { ...own, graph: picks.graph }, setting), before: own };

  const graphs = claim?.graphs ?? [graphAt(model, offset)].filter((graph) => graph !== undefined);
  if (graphs.length === 0 || (!claim && isLooseWords(graphs[0]))) return picks;
  if (graphs.some(({ name }) => name === own.graph || name === own.against)) return own;
  return {
    ...own,
    graph: graphs[0].name,
    against: undefined,
    claim: undefined,
    test: undefined,
    lost: undefined,
  };
}

/** Names outside any block, such as a keyword that was left half typed, are no reason to leave a graph. */
const isLooseWords = ({ span, nameSpan, structure }: DeclaredGraph): boolean =>
  span.start === nameSpan.start && structure.graph.edgeCount === 0;

/** The setting on the graphs that are shown, or else on the first that it fits. */
function settingPicks(model: Model, picks: Picks, setting: Setting): Picks {
  const fitting = model.graphs.filter((graph) => fitsAll([graph], setting.experiments));
  const fitted = (wanted?: string): string | undefined => fitting.find(({ name }) => name === wanted)?.name;
  return {
    ...picks,
    graph: fitted(picks.graph) ?? fitting.at(0)?.name ?? picks.graph,
    against: fitted(picks.against),
    setting: formatName(setting.name),
    claim: undefined,
  };
}

/** A cursor at the end of an item is still in it, unless another starts there. */
const spanning = <Item extends { readonly span: Span }>(
  items: readonly Item[],
  offset: number,
): Item | undefined => items.findLast(({ span }) => span.start <= offset && offset <= span.end);

function settingAt({ tree, settings }: Model, offset: number): Setting | undefined {
  const item = tree.items.findLast(({ start, end }) => start <= offset && offset <= end);
  if (item?.kind !== 'block') return undefined;
  return settings.find(({ span }) => span.start === item.header.name?.start);
}

/** The statements of `main` may lie around other blocks, so the graph that starts last is the one. */
export function graphAt(model: Model, offset: number): DeclaredGraph | undefined {
  const inOrder = model.graphs.toSorted((a, b) => a.span.start - b.span.start);
  return spanning(inOrder, offset);
}
