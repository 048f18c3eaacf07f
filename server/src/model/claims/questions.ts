import { preferred, replace } from '../../syntax/fixes';
import { formatTarget } from '../../syntax/text/names';
import { claimParts, groupOf, termsOf } from '../../syntax/claim-parts';
import {
  type ClaimBody,
  type ClaimKind,
  type ClaimStatement,
  type EffectSyntax,
  spanOf,
  type TermSyntax,
} from '../../syntax/tree';
import { OBSERVATIONAL } from '../experiments/default-targets';
import {
  checkTarget,
  keyOf,
  mentionOf,
  reportClassOfGraphs,
  takesExperiments,
  targetKey,
  targetOf,
} from '../experiments/experiments';
import type { Asked, DeclaredData, DeclaredGraph, Family, GraphClass, Question, Term } from '../model';
import { checkComparable, checkShared } from './not-comparable';
import { omegaNodes, omegasByTarget, symmetricDifference } from '../experiments/omega';
import { type Report, show } from '../report';
import { Terms } from './terms';

export const CLASSES: readonly GraphClass[] = ['dag', 'admg', 'ancestral', 'maximal', 'mag', 'ribbonless'];

interface Context {
  readonly graphs: readonly DeclaredGraph[];
  /** With `do` and a name, it holds that experiment. */
  readonly family: Family;
  readonly cut: ClaimStatement['cut'];
  readonly data: DeclaredData;
  readonly terms: Terms;
  readonly report: Report;
}

interface Rules<K extends ClaimKind> {
  /** Whether a claim that names no graph is about the file's only one. */
  readonly needsGraph: boolean;
  /** Without `under`, it is about the default targets always, only if it names one, or never. `refused` takes no `under`. */
  readonly defaults: 'always' | 'if-named' | 'never' | 'refused';
  readonly takesDo: boolean;
  /** The result is meaningless if this adds an error to the report. */
  readonly ask: (body: ClaimBody<K>, context: Context) => Asked<K> | Exclude<Question, Asked>;
}

type PairKind = 'equivalent' | 'imap' | 'minimal-imap';
const pair = <K extends PairKind>({ kind }: { kind: K }, { graphs, family }: Context): Asked<K> =>
  ({ kind, left: graphs[0], right: graphs[1], family }) as Asked<K>;

export const CLAIM_RULES: { readonly [K in ClaimKind]: Rules<K> } = {
  equivalent: { needsGraph: true, defaults: 'always', takesDo: false, ask: pair },
  imap: { needsGraph: true, defaults: 'always', takesDo: false, ask: pair },
  'minimal-imap': { needsGraph: true, defaults: 'refused', takesDo: false, ask: pair },
  is: { needsGraph: true, defaults: 'never', takesDo: false, ask: membership },
  fits: {
    needsGraph: true,
    defaults: 'always',
    takesDo: false,
    ask: (_, { graphs: [graph], family, data }) => ({ kind: 'fits', graph, family, data }),
  },
  separated: { needsGraph: true, defaults: 'if-named', takesDo: true, ask: separation },
  invariant: { needsGraph: true, defaults: 'always', takesDo: false, ask: invariance },
  adjust: { needsGraph: true, defaults: 'refused', takesDo: false, ask: adjustment },
  identifiable: { needsGraph: true, defaults: 'always', takesDo: false, ask: identification },
};

export const questionOf = <K extends ClaimKind>(
  body: ClaimBody<K>,
  context: Omit<Context, 'terms'>,
): Question =>
  CLAIM_RULES[body.kind].ask(body, {
    ...context,
    terms: new Terms(context.graphs[0], context.family, context.report),
  }) as Question;

/** Whether a claim without `under` is about the default targets, and not about the graph alone. */
export function usesDefaultTargets({ body, cut }: ClaimStatement, graph: DeclaredGraph): boolean {
  const { defaults } = CLAIM_RULES[body.kind];
  const isNode = (term: TermSyntax): boolean => 'text' in term && graph.structure.has(term.text);
  return defaults === 'always' || (defaults === 'if-named' && !cut && !termsOf(body).every(isNode));
}

/** Reports an `under` or a `do` that this form of claim does not take. */
export function checkClauses({ body, under, cut }: ClaimStatement, report: Report): void {
  const { defaults, takesDo } = CLAIM_RULES[body.kind];
  if (cut && !takesDo) {
    report.error('syntax', cut, 'only a separation takes ‘do’', {
      hint: 'For perfect interventions, write: under perfect.',
    });
  } else if (cut && under) {
    report.error('syntax', under, 'a claim takes ‘do’ or ‘under’, never both', {
      hint: 'The first asks about the graph with edges cut, and the second about the I-graph.',
    });
  } else if (under && body.kind === 'fits') {
    report.error('syntax', under, '‘fits data’ tests the rows of every experiment, so it takes no ‘under’', {
      fixes: () => [replace('Delete it', { start: body.data.end, end: under.end }, '')],
    });
  } else if (under && defaults === 'refused') {
    const form = body.kind.replace('-', ' ');
    report.error('syntax', under, `‘${form}’ is about observational data, so it takes no ‘under’`);
  } else if (under?.mode?.text === 'perfect' && takesDo) {
    const text =
      under.experiments?.length === 1 &&
      under.named.length === 0 &&
      `do ${formatTarget(under.experiments[0].target.names.map((word) => word.text))}`;
    const message = 'a separation takes no ‘under perfect’: write do <…> to cut the edges into a target';
    const fixes = text ? () => [preferred(replace(`Write ${text}`, under, text))] : undefined;
    report.error('syntax', under, message, { fixes });
  }
}

export function checkPair(
  { graph, body, overShared }: ClaimStatement,
  graphs: readonly DeclaredGraph[],
  report: Report,
): void {
  const { right } = claimParts(body);
  if (!graph || !right) return;
  const check = overShared ? checkShared : checkComparable;
  check(graphs[0], graphs[1], spanOf(graph, right), report);
}

function membership(body: ClaimBody<'is'>, { graphs: [graph], family, report }: Context): Asked<'is'> {
  const graphClass = body.graphClass.text.toLowerCase() as GraphClass;
  const message = `there is no class called ${show(body.graphClass.text)}`;
  if (!CLASSES.includes(graphClass)) report.unknown('unknown-class', body.graphClass, message, CLASSES);
  return { kind: 'is', graph, graphClass, family };
}

function invariance(body: ClaimBody<'invariant'>, context: Context): Asked<'invariant'> {
  const { graphs, family, terms, report } = context;
  const sets = [terms.subject(body.nodes), terms.list(body.given?.items)];
  terms.checkDisjoint(...sets);
  const omegas = body.between
    ? omegasBetween(body.between, family, terms, report)
    : omegaNodes(family).map((_, i) => i);
  const [nodes, given] = sets.map((set) => terms.nodes(set));
  return { kind: 'invariant', graph: graphs[0], nodes, given, family, omegas };
}

function separation(body: ClaimBody<'separated'>, context: Context): ReturnType<Rules<'separated'>['ask']> {
  const { graphs, cut: target, report } = context;
  const [graph] = graphs;
  const ask = (family: Family, cut: readonly number[]): Asked<'separated'> => {
    const terms = new Terms(graph, family, report);
    const [a, b, given] = [terms.subject(body.a), terms.subject(body.b), terms.list(body.given?.items)];
    terms.checkDisjoint(a, b, given);
    return { kind: 'separated', graph, a, b, given, family, cut };
  };
  if (!target) return ask(context.family, []);
  const omega = termsOf(body).find((term) => 'target' in term);
  if (omega) {
    const reason =
      'with ‘do’, a claim is about the graph with edges cut, which has no node for an experiment';
    report.error('syntax', omega, reason);
    return { kind: 'error', reason };
  }
  if ('names' in target) {
    if (!takesExperiments(graph) && target.names.length > 0) reportClassOfGraphs(graph, target, report);
    for (const word of target.names) checkTarget(graph, mentionOf(word), report);
  }
  const names =
    'names' in target ? target.names.map(({ text }) => text) : targetOf(context.family.experiments[0]);
  return ask(OBSERVATIONAL, [...new Set(names.map((name) => graph.structure.indexOf(name)))]);
}

/** Two soft regimes agree when each agrees with the observational one; controlled ones, by their difference. */
function omegasBetween(
  regimes: readonly TermSyntax[],
  family: Family,
  terms: Terms,
  report: Report,
): number[] {
  const omegas = regimes.flatMap((regime) => {
    if ('target' in regime && regime.target.names.length === 0) return [];
    const term = terms.term(regime);
    if (!term) return [];
    const isRegime = (key: string): boolean => family.experiments.some((each) => keyOf(each) === key);
    if (term.kind === 'omega' && isRegime(targetKey(omegaNodes(family)[term.index].target)))
      return term.index;
    report.error('unknown-node', regime, '‘between’ takes two experiments of this claim, or <>');
    return [];
  });
  if (omegas[0] === omegas[1]) return [];
  if (family.mode !== 'controlled' || omegas.length < 2) return omegas;
  const [first, second] = omegas.map((index) => omegaNodes(family)[index].target);
  return [...(omegasByTarget(family).get(targetKey(symmetricDifference(first, second))) ?? [])];
}

function effectOf(
  body: EffectSyntax,
  { terms, report }: Context,
  given: readonly Term[] = [],
): Record<'exposures' | 'outcomes', number[]> {
  if (body.arrow.text !== '->')
    report.error('syntax', body.arrow, 'expected ->, from the exposure to the outcome', {
      fixes: () => [replace('Write ->', body.arrow, '->')],
    });
  const [exposures, outcomes] = [body.exposures, body.outcomes].map((each) => terms.subject(groupOf(each)));
  terms.checkDisjoint(exposures, outcomes, given);
  return { exposures: terms.nodes(exposures), outcomes: terms.nodes(outcomes) };
}

function adjustment(body: ClaimBody<'adjust'>, context: Context): Asked<'adjust'> {
  const { graphs, family, terms, report } = context;
  const { direct, oddsRatio, inSample } = body;
  if (inSample && (direct || oddsRatio))
    report.error(
      'syntax',
      inSample,
      `‘in sample’ is for the total effect, and not for ${direct ? 'a direct one' : 'an odds ratio'}`,
    );
  if (direct && oddsRatio)
    report.error('syntax', oddsRatio, 'an odds ratio is for the total effect, and not for a direct one');
  return {
    kind: 'adjust',
    graph: graphs[0],
    family,
    effect: direct ? 'direct' : 'total',
    estimand: oddsRatio ? 'odds-ratio' : inSample ? 'sample' : 'population',
    ...effectOf(body, context),
    // A set that holds the exposure or the outcome is a fair question, whose answer is no.
    set: terms.nodes(terms.list(body.set.items)),
  };
}

function identification(body: ClaimBody<'identifiable'>, context: Context): Asked<'identifiable'> {
  const { graphs, family, terms } = context;
  const given = terms.list(body.given?.items);
  return {
    kind: 'identifiable',
    graph: graphs[0],
    family,
    ...effectOf(body, context, given),
    given: terms.nodes(given),
  };
}
