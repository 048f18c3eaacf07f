import { preferred, replace } from '../../syntax/fixes';
import { formatTarget } from '../../syntax/text/names';
import {
  type ClaimBody,
  type ClaimStatement,
  namesOf,
  type Operand,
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
import type { DeclaredGraph, Family, GraphClass, Question, Term } from '../model';
import { checkComparable } from './not-comparable';
import { omegaNodes, omegasByTarget, symmetricDifference } from '../experiments/omega';
import { type Report, show } from '../report';
import { Terms } from './terms';

type Body<Kind> = Extract<ClaimBody, { kind: Kind }>;

export const CLASSES: readonly GraphClass[] = ['dag', 'admg', 'ancestral', 'maximal', 'mag', 'ribbonless'];

/** Whether a claim without `under` is about the default targets, and not about the graph alone. */
export function usesDefaultTargets({ body, cut }: ClaimStatement, { structure }: DeclaredGraph): boolean {
  if (body.kind !== 'separated')
    return body.kind === 'equivalent' || body.kind === 'imap' || body.kind === 'invariant';
  const isNode = (term: TermSyntax): boolean => 'text' in term && structure.indexOf(term.text) >= 0;
  return !cut && ![body.a, body.b, body.given].every((group) => group?.items.every(isNode) ?? true);
}

/** Reports an `under` or a `do` that this form of claim does not take. */
export function checkClauses({ body, under, cut }: ClaimStatement, report: Report): void {
  if (cut && body.kind !== 'separated') {
    report.error('syntax', cut, 'only a separation takes ‘do’', {
      hint: 'For perfect interventions, write: under perfect.',
    });
  } else if (cut && under) {
    report.error('syntax', under, 'a claim takes ‘do’ or ‘under’, never both', {
      hint: 'The first asks about the graph with edges cut, and the second about the I-graph.',
    });
  } else if (under && (body.kind === 'minimal-imap' || body.kind === 'adjust')) {
    const form = body.kind === 'adjust' ? 'adjust' : 'minimal imap';
    report.error('syntax', under, `‘${form}’ is about observational data, so it takes no ‘under’`);
  } else if (under?.mode?.text === 'perfect' && body.kind === 'separated') {
    const text =
      under.experiments?.length === 1 &&
      under.named.length === 0 &&
      `do ${formatTarget(under.experiments[0].target.names.map((word) => word.text))}`;
    report.error(
      'syntax',
      under,
      'a separation takes no ‘under perfect’: write do <…> to cut the edges into a target',
      {
        fixes: text ? () => [preferred(replace(`Write ${text}`, under, text))] : undefined,
      },
    );
  }
}

/** What a claim asks. With `do` and a name, the family holds that experiment. It is meaningless if this adds an error to the report. */
export function questionOf(
  claim: ClaimStatement,
  graphs: readonly DeclaredGraph[],
  family: Family,
  report: Report,
): Question {
  const { body } = claim;
  const [graph, right] = graphs;
  const terms = new Terms(graph, family, report);
  switch (body.kind) {
    case 'separated': {
      if (claim.cut) return cutSeparation(claim.cut, family, body, graph, report);
      return { kind: 'separated', graph, ...sides(body, terms), family, cut: [] };
    }
    case 'invariant': {
      const [nodes, given] = [terms.subject(body.nodes), terms.list(body.given?.items)];
      terms.checkDisjoint(nodes, given);
      const omegas = body.between
        ? omegasBetween(body.between, family, terms, report)
        : omegaNodes(family).map((_, i) => i);
      return {
        kind: 'invariant',
        graph,
        nodes: terms.nodes(nodes),
        given: terms.nodes(given),
        family,
        omegas,
      };
    }
    case 'adjust':
      return adjustment(body, graph, terms, report);
    case 'is': {
      const graphClass = body.graphClass.text.toLowerCase() as GraphClass;
      const message = `there is no class called ${show(body.graphClass.text)}`;
      if (!CLASSES.includes(graphClass)) report.unknown('unknown-class', body.graphClass, message, CLASSES);
      return { kind: 'is', graph, graphClass, family };
    }
    default:
      return { kind: body.kind, left: graph, right, family };
  }
}

export function checkPair(
  { graph, body }: ClaimStatement,
  graphs: readonly DeclaredGraph[],
  report: Report,
): void {
  if (graph && 'right' in body) checkComparable(graphs[0], graphs[1], spanOf(graph, body.right), report);
}

type Separation = Extract<Question, { kind: 'separated' }>;

function sides(body: Body<'separated'>, terms: Terms): Pick<Separation, 'a' | 'b' | 'given'> {
  const [a, b, given] = [terms.subject(body.a), terms.subject(body.b), terms.list(body.given?.items)];
  terms.checkDisjoint(a, b, given);
  return { a, b, given };
}

function cutSeparation(
  target: NonNullable<ClaimStatement['cut']>,
  named: Family,
  body: Body<'separated'>,
  graph: DeclaredGraph,
  report: Report,
): Question {
  const omega = [body.a, body.b, body.given]
    .flatMap((group) => group?.items ?? [])
    .find((term) => 'target' in term);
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
  const names = 'names' in target ? target.names.map(({ text }) => text) : targetOf(named.experiments[0]);
  const cut = [...new Set(names.map((name) => graph.structure.indexOf(name)))];
  const family = OBSERVATIONAL;
  return { kind: 'separated', graph, ...sides(body, new Terms(graph, family, report)), family, cut };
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

function adjustment(body: Body<'adjust'>, graph: DeclaredGraph, terms: Terms, report: Report): Question {
  if (body.arrow.text !== '->')
    report.error('syntax', body.arrow, 'expected ->, from the exposure to the outcome', {
      fixes: () => [replace('Write ->', body.arrow, '->')],
    });
  const subject = (operand: Operand): Term[] =>
    terms.subject({ ...spanOf(operand), items: namesOf(operand), braced: true });
  const [exposures, outcomes] = [subject(body.exposures), subject(body.outcomes)];
  // A set that holds the exposure or the outcome is a fair question, whose answer is no.
  terms.checkDisjoint(exposures, outcomes);
  return {
    kind: 'adjust',
    graph,
    effect: body.direct ? 'direct' : 'total',
    set: terms.nodes(terms.list(body.set.items)),
    exposures: terms.nodes(exposures),
    outcomes: terms.nodes(outcomes),
  };
}
