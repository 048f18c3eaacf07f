import type { DeclaredGraph, Model } from '../../model/model';
import { omegaNodes } from '../../model/experiments/omega';
import { CLASSES } from '../../model/claims/questions';
import { Report } from '../../model/report';
import { experimentNames, resolveUnder } from '../../model/experiments/under';
import { parseUnderClause } from '../../syntax/grammar';
import { formatTarget } from '../../syntax/text/names';
import { is, Type } from '../../syntax/tokens';
import {
  graphNames,
  keywords,
  nodes,
  OBSERVATION,
  type Offer,
  type Offers,
  targetNodes,
  wholeTargets,
} from './offers';
import { follows, has, type Place } from './place';

const AFTER_GRAPH = [Type.Colon, Type.Tilde, Type.Imap, Type.Minimal, Type.Is];
const BEFORE_TERM = [
  ...[Type.Claim, Type.Not, Type.Colon, Type.Independent, Type.Bar, Type.Comma, Type.OpenBrace],
  ...[Type.Invariant, Type.For, Type.Direct, Type.Arrow],
];

export function* inClaim(model: Model, place: Place, graphs: readonly DeclaredGraph[]): Offers {
  const name = place.before.find((token) => is(token, Type.GraphName))?.text;
  const about =
    name === undefined && graphs.length === 1 ? graphs : graphs.filter((each) => each.name === name);
  if (is(place.bracket, Type.OpenAngle)) return yield* targetNodes(place, about);
  if (follows(place, Type.Name, Type.CloseBrace, Type.CloseAngle)) return yield* joiners(place, graphs);
  if (follows(place, Type.Tilde, Type.Imap))
    return yield* graphNames(graphs.filter((each) => each.name !== name));
  if (follows(place, Type.Minimal)) return yield* keywords('imap');
  if (follows(place, Type.Is))
    return yield* CLASSES.map((label): Offer => ({ kind: 'keyword', label, text: label, detail: 'class' }));
  if (follows(place, Type.Do)) return yield* [...experiments(model, about), ...wholeTargets(about)];
  if (has(place, Type.Under)) return yield* afterUnder(model, place, about);
  if (has(place, Type.Between)) {
    if (follows(place, Type.Between, Type.Comma)) yield* [OBSERVATION, ...omegas(model, place, about)];
    return;
  }
  if (follows(place, Type.Claim, Type.Not)) {
    yield* graphNames(graphs);
    if (follows(place, Type.Claim)) yield* keywords('not');
    if (about.length === 0 || AFTER_GRAPH.some((type) => is(place.after[0], type))) return;
  }
  if (!follows(place, ...BEFORE_TERM)) return;
  if (follows(place, Type.Claim, Type.Not, Type.Colon)) yield* keywords('invariant', 'adjust');
  if (follows(place, Type.For)) yield* keywords('direct');
  if (!has(place, Type.Invariant) && !has(place, Type.Adjust)) yield* omegas(model, place, about);
  yield* nodes(about);
}

/** The words that can follow a name or a closing bracket. */
function joiners(place: Place, graphs: readonly DeclaredGraph[]): Offer[] {
  const { before } = place;
  if (place.bracket || has(place, Type.Do) || has(place, Type.Minimal)) return [];
  if (has(place, Type.Under)) return follows(place, Type.CloseAngle) ? keywords('as') : [];
  if (has(place, Type.Adjust)) return has(place, Type.For) ? [] : keywords('for');
  if ([Type.Tilde, Type.Imap, Type.Is, Type.Between].some((type) => has(place, type)))
    return keywords('under');
  const given = has(place, Type.Bar) ? [] : keywords('|');
  if (has(place, Type.Invariant)) return [...given, ...keywords('between', 'under')];
  if (has(place, Type.Independent)) return [...given, ...keywords('under', 'do')];
  const isFirst = before.length === (has(place, Type.Not) ? 3 : 2);
  const isGraph = isFirst && graphs.some(({ name }) => name === before.at(-1)?.text);
  return isGraph ? keywords('~', 'imap', 'minimal imap', 'is') : keywords('_||_');
}

function* afterUnder(model: Model, place: Place, about: readonly DeclaredGraph[]): Offers {
  if (!follows(place, Type.Under, Type.Mode, Type.Comma)) return;
  if (!has(place, Type.OpenAngle) || place.before.slice(-2).some((token) => is(token, Type.Under)))
    for (const { name } of model.settings) yield { kind: 'setting', label: name, detail: 'setting' };
  if (follows(place, Type.Under)) yield* [...keywords('soft', 'controlled', 'perfect'), OBSERVATION];
  if (follows(place, Type.Comma)) yield* keywords('perfect');
  yield* experiments(model, about);
  yield* wholeTargets(about);
}

const experiments = (model: Model, about: readonly DeclaredGraph[]): Offer[] =>
  experimentNames(model, about).map((label) => ({ kind: 'experiment', label, detail: 'experiment' }));

/** The ω nodes of the claim's own `under`, which stands after the cursor, or of the default targets. */
function* omegas(model: Model, { after }: Place, about: readonly DeclaredGraph[]): Offers {
  if (about.length === 0) return;
  const start = after.findIndex((token) => is(token, Type.Under));
  const parsed = start < 0 ? undefined : parseUnderClause(after.slice(start));
  const under = parsed?.kind === 'parsed' ? parsed.value : undefined;
  const report = new Report();
  const family = resolveUnder(under, about.slice(0, 1), { ...model, brokenExperiments: false }, report);
  if ('reason' in family || report.errors > 0) return;
  for (const { name, alias, target } of omegaNodes(family)) {
    if (alias) yield { kind: 'experiment', label: alias, detail: formatTarget(target) };
    else yield { kind: 'experiment', label: name, text: name, detail: 'experiment' };
  }
}
