import type { DeclaredGraph, Model } from '../../model/model';
import { omegaNodes } from '../../model/experiments/omega';
import { CLASSES } from '../../model/claims/questions';
import { Report } from '../../model/report';
import { experimentNames, resolveUnder } from '../../model/experiments/under';
import { parseUnderClause } from '../../syntax/grammar';
import { formatTarget } from '../../syntax/text/names';
import { AFTER_GRAPH, CLAIM_SIGNS, claimKindsAt, is, Type } from '../../syntax/tokens';
import type { ClaimKind } from '../../syntax/tree';
import { inDataClaim } from './data';
import {
  CLAIM_FORMS,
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

const CLAIM_STARTS = [Type.Claim, Type.Not, Type.Colon];
const SEPARATORS = [Type.Bar, Type.Comma, Type.OpenBrace, Type.For, Type.Direct, Type.Ratio, Type.Arrow];
const NODE_SIGNS = claimKindsAt('before-nodes', 'after-nodes').map((kind) => CLAIM_SIGNS[kind].type);

const signs = (kinds: ClaimKind[]): Offer[] => keywords(...kinds.map((kind) => CLAIM_FORMS[kind].label));

/** The kind of claim, by the first sign before the cursor. */
const kindAt = ({ before }: Place): ClaimKind | undefined =>
  before
    .flatMap((token) =>
      (Object.keys(CLAIM_SIGNS) as ClaimKind[]).filter((kind) => is(token, CLAIM_SIGNS[kind].type)),
    )
    .at(0);

export function* inClaim(model: Model, place: Place, graphs: readonly DeclaredGraph[]): Offers {
  const name = place.before.find((token) => is(token, Type.GraphName))?.text;
  const about =
    name === undefined && graphs.length === 1 ? graphs : graphs.filter((each) => each.name === name);
  if (name?.toLowerCase() === 'data' && about.length === 0 && has(place, Type.Colon))
    return yield* inDataClaim(model, place);
  if (follows(place, Type.Fits)) return yield* keywords('data');
  if (follows(place, Type.Over)) return yield* keywords('shared');
  if (follows(place, Type.In)) return yield* keywords('sample');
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
    if (model.data.sources.length > 0 && place.after.length === 0) yield* keywords('data:');
    if (about.length === 0 || AFTER_GRAPH.some((type) => is(place.after[0], type))) return;
  }
  if (!follows(place, ...CLAIM_STARTS, ...SEPARATORS, ...NODE_SIGNS)) return;
  if (follows(place, ...CLAIM_STARTS)) yield* signs(claimKindsAt('before-nodes'));
  if (follows(place, Type.For)) yield* keywords('direct', 'odds ratio');
  const kind = kindAt(place);
  if (!kind || CLAIM_FORMS[kind].omegas) yield* omegas(model, place, about);
  yield* nodes(about);
}

/** The words that can follow a name or a closing bracket. */
function joiners(place: Place, graphs: readonly DeclaredGraph[]): Offer[] {
  const { before } = place;
  if (place.bracket || has(place, Type.Do)) return [];
  const kind = kindAt(place);
  if (has(place, Type.Under))
    return [
      ...(follows(place, Type.CloseAngle) ? keywords('as') : []),
      ...(kind === 'equivalent' && !has(place, Type.Over) ? keywords('over shared') : []),
    ];
  if (kind === 'adjust' && has(place, Type.For)) return inEffect(place);
  if (kind === 'identifiable' && !has(place, Type.Arrow)) return [];
  if (kind) {
    // The words come in the order listed, so only those after the last one written are left.
    const { next } = CLAIM_FORMS[kind];
    const written = next.findLastIndex((word) =>
      before.some((token) => !is(token, Type.Name) && !is(token, Type.GraphName) && token.text === word),
    );
    return keywords(...next.slice(written + 1));
  }
  const isFirst = before.length === (has(place, Type.Not) ? 3 : 2);
  const isGraph = isFirst && graphs.some(({ name }) => name === before.at(-1)?.text);
  return signs(claimKindsAt(isGraph ? 'after-graph' : 'after-nodes'));
}

/** After a name in `for X -> Y`. */
function inEffect(place: Place): Offer[] {
  if (!has(place, Type.Arrow))
    return place.before.at(-1)?.text.toLowerCase() === 'odds' ? keywords('ratio') : [];
  return [Type.Direct, Type.Odds, Type.In].some((type) => has(place, type)) ? [] : keywords('in sample');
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
