import { recentMemo } from '../../base/memo';
import { NEIGHBOUR, SELECTION } from '../../graph/mixed-graph';
import { descendants } from '../../graph/reachability';
import type { DeclaredGraph } from '../../model/model';
import { slipIn } from '../../model/graphs/slip';
import { possibleDescendants } from '../../theory/adjustment/amenability';
import type { Criterion, Effect } from '../../theory/adjustment/criterion';
import {
  type Gap,
  type Obstacle,
  reduceCausalModel,
  reduceLoosePag,
  reducePag,
  reducePdag,
  type Reduction,
} from '../../theory/adjustment/reduction';
import { firstRibbon } from '../../theory/kinds/ribbon';
import { type None, none } from '../../base/none';
import { type NamedIGraph, iGraphOf } from '../named-i-graph';
import { type Causes, causesOf } from './causes';
import { selectionAt } from './reasons';

/**
 * What makes a set valid, or why none is, or why the question has no answer. For a graph with `--` it is about the
 * canonical DAG, so its paths may have further nodes.
 */
type Problem = Criterion | Obstacle | None;

const problems = recentMemo<Problem>();

/** Never cached with the structure, which an edit that makes or mends the slip may leave as it was. */
function unmended(declared: DeclaredGraph): None | undefined {
  const reason = slipIn(declared);
  return reason === undefined ? undefined : none(reason);
}

export const problemOf = (declared: DeclaredGraph, effect: Effect): Problem =>
  unmended(declared) ??
  problems(
    declared.structure,
    [effect.kind, effect.estimand ?? 'population', effect.exposures, effect.outcomes],
    () => {
      const found = misplacedEnd(declared, effect) ?? reduce(declared, effect);
      return isGap(found) ? none(describeGap(iGraphOf(declared.structure), found)) : found;
    },
  );

/** The effect of the graph's exposures on its outcomes. */
export function declaredEffect(declared: DeclaredGraph, kind: Effect['kind']): Effect | None {
  const slip = unmended(declared);
  if (slip) return slip;
  const [exposures, outcomes] = [declared.nodesWithRole('exposure'), declared.nodesWithRole('outcome')];
  if (exposures.length > 0 && outcomes.length > 0) return { kind, exposures, outcomes };
  const missing = [...(exposures.length ? [] : ['exposure']), ...(outcomes.length ? [] : ['outcome'])];
  const lines = missing.map((role) => `\`${role} ${role === 'exposure' ? 'X' : 'Y'}\``);
  return none(`it has no ${missing.join(' and no ')}, so add ${lines.join(' and ')}`);
}

function misplacedEnd({ structure }: DeclaredGraph, { exposures, outcomes }: Effect): None | undefined {
  const isExposure = new Set(exposures);
  const twice = outcomes.find((node) => isExposure.has(node));
  if (twice !== undefined)
    return none(`${iGraphOf(structure).text(twice)} is both an exposure and an outcome`);
  const selected = [...exposures, ...outcomes].find((node) => structure.graph.status[node] === SELECTION);
  if (selected === undefined) return undefined;
  return none(`${iGraphOf(structure).text(selected)} is selected on, so it does not vary in the data`);
}

const REDUCTIONS = { cpdag: reducePdag, mag: reducePag, pag: reducePag, 'loose-pag': reduceLoosePag };

function reduce(declared: DeclaredGraph, effect: Effect): Reduction | None {
  const reading = causesOf(declared);
  if (reading.kind === 'none') return reading;
  const { member } = reading;
  const moved = effect.estimand === 'sample' && movedSample(declared, reading, effect);
  if (moved) return moved;
  if (reading.kind !== 'graph') return REDUCTIONS[reading.kind](reading.marks, member, effect);
  const ribbon = firstRibbon(member);
  if (ribbon === undefined) return reduceCausalModel(member, effect);
  return none(
    `the selection that \`--\` stands for would open ${iGraphOf(declared.structure).path(ribbon).text}, though \`--\` itself opens no collider: write a \`graph\` block, or use a \`cpdag\` block if \`--\` is only unoriented`,
  );
}

/** Where an exposure changes who is sampled, the sampled units are no one group in which to compare its values. */
function movedSample({ structure }: DeclaredGraph, reading: Causes, { exposures }: Effect): None | undefined {
  const { graph } = structure;
  const isGraph = reading.kind === 'graph';
  const below = isGraph ? descendants(graph, exposures) : possibleDescendants(reading.marks, exposures);
  const node = [...below].find(
    (each) => graph.status[each] === SELECTION || (isGraph && graph.degree(each, NEIGHBOUR) > 0),
  );
  if (node === undefined) return undefined;
  return none(
    `${selectionAt(structure, node)} ${isGraph ? 'descends' : 'may descend'} from the exposure, so setting the exposure would change who is in the sample`,
  );
}

const isGap = (found: Reduction | None): found is Gap =>
  found.kind === 'outcome-in-loop' ||
  found.kind === 'mediating-outcome' ||
  found.kind === 'hidden-mediation' ||
  found.kind === 'joint-odds-ratio' ||
  found.kind === 'unfinished-pag';

function describeGap(named: NamedIGraph, gap: Gap): string {
  switch (gap.kind) {
    case 'mediating-outcome':
      return `the outcome ${named.text(gap.first)} is a mediator for the outcome ${named.text(gap.second)}, so ask for the direct effect on one at a time`;
    case 'outcome-in-loop':
      return `the outcome ${named.text(gap.node)} is in a feedback loop, where adjusting does not give a direct effect`;
    case 'hidden-mediation':
      return 'beside a mediator, an arrow of a MAG or PAG need not be a direct effect, so draw the model as a `graph`';
    case 'joint-odds-ratio':
      return 'under selection, an odds ratio is for one exposure and one outcome, so ask for one pair at a time';
    case 'unfinished-pag':
      return 'it is not exactly a PAG, and the answer may depend on how its circles can be oriented';
  }
}
