import type { Model } from '../../model/model';
import { wordOf } from '../../syntax/keywords';
import { startsLayout } from '../../syntax/layout-lines';
import { Type } from '../../syntax/tokens';
import { graphNames, keywords, nodes, type Offers } from './offers';
import { follows, has, type Place } from './place';

/** Undefined outside a layout and its header. */
export function inLayout(model: Model, place: Place): Offers | undefined {
  const { layout, block, before } = place;
  if (!layout) {
    if (block || !startsLayout(before)) return undefined;
    const others = model.graphs.filter(({ name }) => !before.slice(1).some(({ text }) => text === name));
    // Until the brace is there, `layout` may read as a node of `main`.
    const graphs = others.filter(({ span }) => span.start < place.span.start || span.end > place.span.end);
    return before.length === 1 || follows(place, Type.Comma) ? graphNames(graphs) : [];
  }
  const graphs = model.layouts.graphsOf(layout);
  const word = wordOf(before[0]);
  if (before.length === 0) return [...keywords('direction', 'tier'), ...nodes(graphs)];
  if (before.length === 1)
    return word === 'direction' ? keywords('down', 'right') : word === 'tier' ? [] : keywords('at');
  return has(place, Type.Colon) && follows(place, Type.Colon, Type.Comma) ? nodes(graphs) : [];
}
