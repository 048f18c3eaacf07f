import { none } from '../../base/none';
import { adjustmentAssumptions, assumptionNotes } from '../assumptions';
import { describeEffect } from '../effect/reasons';
import { adjustmentOf, describeOptimal, minimalSets, optimalAdjustment } from '../effect/sets';
import { setText } from '../wording';
import { asWritten } from '../classes/member';
import { EFFECT_KIND, ROLES } from '../queries/options';
import { defineList, type Entries } from './list';

const ABOUT = {
  saysWhyEmpty: true,
  summary: 'the minimal sets to adjust for',
  standIn: asWritten,
  options: {
    ...ROLES,
    ...EFFECT_KIND,
    oddsRatio: {
      kind: 'switch',
      help: 'the causal odds ratio given the set, as in a case-control study',
      offer: 'for the odds ratio',
    },
    inSample: {
      kind: 'switch',
      help: 'the effect among the kind of units that were sampled',
      offer: 'for the effect in the sample',
    },
  },
} as const;

export const adjustmentsList = defineList(ABOUT, ({ graph, effect: kind = 'total', oddsRatio, inSample }) => {
  if (oddsRatio && inSample)
    return none('the odds ratio and the effect in the sample are two questions, so ask one at a time');
  const found = adjustmentOf(graph, kind, oddsRatio ? 'odds-ratio' : inSample ? 'sample' : 'population');
  if (found.kind === 'none') return found;
  const effect = found.kind === 'no-set' ? found.effect : found.criterion.effect;
  const assumed = assumptionNotes(adjustmentAssumptions(graph, effect));
  if (found.kind === 'no-set') {
    const why = `No adjustment set exists for ${describeEffect(graph, effect)}: ${found.reason}.`;
    return { kind: 'entries', entries: entries([].values()), notes: [why, ...assumed] };
  }
  const notes = [
    ...(found.required.length > 0
      ? ['Only sets that hold the nodes marked as adjusted are considered.']
      : []),
    `${describeOptimal(optimalAdjustment(graph, found), setText)}.`,
    ...assumed,
  ];
  return { kind: 'entries', entries: entries(minimalSets(graph, found)), notes };
});

function* entries(sets: Iterator<string[] | undefined, string | undefined>): Entries<readonly string[]> {
  for (;;) {
    const step = sets.next();
    if (step.done) return step.value && `There may be more sets: ${step.value}.`;
    const item = step.value;
    yield item && { item, text: item.length > 0 ? setText(item) : '{} (adjust for nothing)' };
  }
}
