import type { DeclaredGraph, Model } from '../../model/model';
import { graphOf, isSetting } from '../../model/names/occurrences';
import { ROLE_WORDS } from '../../syntax/keywords';
import { is, Type } from '../../syntax/tokens';
import { inClaim } from './claims';
import { aboutColumn, inData, inFrom } from './data';
import { inLayout } from './layout';
import { graphNames, keywords, nodes, type Offer, type Offers, targetNodes, wholeTargets } from './offers';
import { follows, has, type Place } from './place';
import { EXPERIMENT, topLevelSnippets } from './snippets';

const attribute = (label: string, detail: string): Offer => ({ kind: 'attribute', label, detail });
const LABEL = attribute('label', 'the text shown');
const POSITION = attribute('pos', 'a position, such as "1.5,-2"');
const COST = attribute('cost', 'what an experiment costs, for plans');

/** All that may stand at the place, the likeliest first. */
export function offersAt(model: Model, place: Place): Offers {
  const { span, block, before } = place;
  const arranging = inLayout(model, place);
  if (arranging) return arranging;
  // A half-typed keyword reads as a node, which may be all that makes a graph `main`.
  const graphs = model.graphs.filter((each) => each.span.start < span.start || each.span.end > span.end);
  const graph = graphOf(model, block);
  const own = graph ? [graph] : [];
  if (before.length === 0) return atStart(place, own, graphs);
  if (is(before[0], Type.Block)) return inHeader(place, graphs);
  if (is(before[0], Type.Claim)) return inClaim(model, place, graphs);
  if (is(before[0], Type.Data)) return inData(model, place);
  if (has(place, Type.Intervene)) {
    const isOwn = graph && (block || has(place, Type.Remove));
    return inIntervention(place, isOwn ? own : graphs);
  }
  return block && isSetting(block) ? [] : inDeclaration(model, place, own, graphs);
}

function* atStart({ block }: Place, own: readonly DeclaredGraph[], graphs: readonly DeclaredGraph[]): Offers {
  const kind = block?.header.keyword.text;
  if (kind !== 'setting') yield* keywords(...ROLE_WORDS);
  if (block?.header.parent) yield* keywords('remove');
  if (kind !== 'cpdag' && kind !== 'pag') yield* [...keywords('intervene'), EXPERIMENT];
  if (!block) {
    yield* keywords('graph', 'check', 'assert', 'setting', 'data', 'mag', 'cpdag', 'pag', 'lmg', 'layout');
    yield* topLevelSnippets(graphs);
  }
  if (kind !== 'setting') yield* nodes(block ? [...own, ...graphs] : own);
}

function inHeader(place: Place, graphs: readonly DeclaredGraph[]): Offer[] {
  const [keyword, name] = place.before;
  if (keyword.text === 'setting') return [];
  if (has(place, Type.From)) return inFrom(place);
  if (!follows(place, Type.Extends)) return place.before.length === 2 ? keywords('extends', 'from') : [];
  return graphNames(graphs.filter((graph) => graph.name !== name.text));
}

function* inIntervention(place: Place, graphs: readonly DeclaredGraph[]): Offers {
  if (is(place.bracket, Type.OpenBracket)) return yield* follows(place, Type.OpenBracket) ? [COST] : [];
  if (place.bracket) return yield* targetNodes(place, graphs);
  if (follows(place, Type.CloseAngle)) yield* keywords('as');
  if (follows(place, Type.Intervene, Type.Comma)) yield* keywords('perfect');
  if (follows(place, Type.Intervene, Type.Comma, Type.Mode)) yield* wholeTargets(graphs);
}

function* inDeclaration(
  model: Model,
  place: Place,
  own: readonly DeclaredGraph[],
  graphs: readonly DeclaredGraph[],
): Offers {
  if (is(place.bracket, Type.OpenAngle)) return;
  if (is(place.bracket, Type.OpenBracket)) {
    if (follows(place, Type.OpenBracket, Type.Comma))
      yield* has(place, Type.Arrow) ? [LABEL] : [LABEL, POSITION, COST, ...keywords(...ROLE_WORDS)];
    if (!has(place, Type.Arrow)) yield* aboutColumn(model, place);
    return;
  }
  if (!follows(place, Type.Arrow, Type.Comma, Type.OpenBrace, Type.Role, Type.Remove)) return;
  if (follows(place, Type.Remove)) yield* keywords('intervene', ...ROLE_WORDS);
  // A rival is written over the nodes of the other graphs, but only what is inherited or its own can be removed.
  const others = has(place, Type.Remove) ? own.flatMap(({ parent }) => parent ?? []) : graphs;
  yield* nodes([...own, ...others]);
}
