// A plan that makes the effect of a graph's exposures on its outcomes identifiable.
import { type None, none } from '../../base/none';
import type { Search } from '../../base/search';
import { listed } from '../../base/wording';
import { isTargetable, nodeCost, unreadCost } from '../../model/experiments/costs';
import { labelOf } from '../../model/experiments/experiments';
import { formatFamily } from '../../model/experiments/families';
import type { DeclaredGraph, Family, Setting } from '../../model/model';
import { formatName } from '../../syntax/text/names';
import { identifyingFromMenu, identifyingTargets } from '../../theory/design/identifying';
import type { EffectQuestion } from '../../theory/identification/question';
import { assumptionsField, identificationAssumptions } from '../assumptions';
import { declaredQuestion, identification } from '../effect/identification';
import type { FileContext, ListRequest } from '../lists/list';
import { describeFamily } from '../regime';
import type { CostedPlan } from './costed';
import { type Candidate, type Laboratory, laboratoryOf, targetCost, totalCost, withMenu } from './laboratory';
import { experimentOf, extend, roomIn } from './proposal';

interface Chosen {
  readonly kind: 'plan';
  readonly candidates: readonly Candidate[];
  readonly provenCheapest: boolean;
}

const NOTHING: Chosen = { kind: 'plan', candidates: [], provenCheapest: true };

const namesOf = ({ structure }: DeclaredGraph, nodes: readonly number[]): string =>
  listed(nodes.map((node) => formatName(structure.names[node])));

export function* identifyingPlan(
  { graph, family, menu, budget }: ListRequest & { readonly menu?: Setting; readonly budget?: number },
  { model, jobs }: FileContext,
): Search<CostedPlan | None> {
  const question = declaredQuestion(graph, family);
  if ('reason' in question) return question;
  const fault = unreadCost([graph]);
  if (fault) return none(fault);
  const bench = laboratoryOf([graph], budget);
  const lab = menu ? withMenu(bench, model, [graph], family, menu) : bench;
  const now = yield* identification(jobs, graph, question);
  const chosen =
    now.kind === 'identifiable'
      ? NOTHING
      : yield* lab.menu ? fromMenu(graph, question, lab.menu) : fromNodes(graph, question, lab);
  if (chosen.kind === 'none') return chosen;

  const { candidates, provenCheapest } = chosen;
  const further = candidates.map(({ experiment }) => experiment);
  const text = further.map((each) => `perfect ${labelOf(each)}`).join(', ');
  const cost = totalCost(candidates.map(({ planned }) => planned.cost));
  if (cost > lab.budget) {
    const best = `the cheapest plan${provenCheapest ? '' : ' that was found'}`;
    return none(`a budget of ${lab.budget} is too small, as ${best} costs ${cost}: ${text}`);
  }
  if (further.length > Math.max(0, roomIn(family)))
    return none('the plan needs more experiments than a claim can list');

  const all: Family = extend(family, further);
  const effect = `The effect of ${namesOf(graph, question.exposures)} on ${namesOf(graph, question.outcomes)}`;
  const pool = `perfect experiments ${lab.menu ? `of ${formatName(lab.menu.name)}` : 'on any observed nodes'}`;
  const notes =
    chosen === NOTHING
      ? [`${effect} is identifiable already.`]
      : [
          `${effect} is then identifiable.`,
          `${provenCheapest ? 'Proven' : 'Not proven'} cheapest among ${pool}.`,
          ...(now.kind === 'undecided' ? [`It may be identifiable already: ${now.reason}.`] : []),
          ...(lab.menu?.notes ?? []),
        ];
  return {
    graphs: [graph.name],
    description: describeFamily(family),
    experiments: candidates.map(({ planned }) => planned),
    ...{ text, under: formatFamily(all), cost, provenCheapest },
    ...assumptionsField(
      identificationAssumptions(graph, all, declaredQuestion(graph, all) as EffectQuestion),
    ),
    notes,
  };
}

function* fromNodes(graph: DeclaredGraph, question: EffectQuestion, lab: Laboratory): Search<Chosen | None> {
  const { names } = graph.structure;
  const costs = names.map((_, node) => (isTargetable(graph, node) ? nodeCost(graph, node) : Infinity));
  const found = yield* identifyingTargets(question, costs);
  if (found.kind === 'undecided') return none(found.reason);
  if (found.kind === 'impossible')
    return none(
      `no experiments that can be run make it identifiable, as one would have to target an untargetable node, such as ${namesOf(graph, found.needed)}`,
    );
  const candidates = found.experiments.map((nodes): Candidate => {
    const target = nodes.map((node) => names[node]);
    const singles = target.map((node) => experimentOf({ node, perfect: true }));
    const cost = targetCost(lab, target);
    return {
      experiment: { ...singles[0], target: singles.flatMap((each) => each.target) },
      planned: { target, perfect: true, cost, ...(target.length === 1 && { node: target[0] }) },
    };
  });
  return { kind: 'plan', candidates, provenCheapest: found.provenCheapest };
}

function* fromMenu(
  { structure }: DeclaredGraph,
  question: EffectQuestion,
  { name, reagents, notes }: NonNullable<Laboratory['menu']>,
): Search<Chosen | None> {
  const perfect = reagents.filter(({ planned }) => planned.perfect);
  const found = yield* identifyingFromMenu(
    question,
    perfect.map(({ planned }) => [...structure.indicesOf(planned.target)]),
    perfect.map(({ planned }) => planned.cost),
  );
  if (found.kind === 'undecided') return none(found.reason);
  if (found.kind === 'plan') {
    const candidates = found.experiments.map((place) => perfect[place]);
    return { kind: 'plan', candidates, provenCheapest: found.provenCheapest };
  }
  const reasons = [
    `even all the experiments of ${formatName(name)} do not make it identifiable`,
    ...(perfect.length < reagents.length ? ['Only those marked `perfect` count'] : []),
    ...notes.map((note) => note.slice(0, -1)),
  ];
  return none(reasons.join('. '));
}
