import { adjustmentAssumptions, assumptionNotes } from '../assumptions';
import { describeEffect } from '../effect/reasons';
import { adjustmentOf, describeOptimal, minimalSets, optimalAdjustment } from '../effect/sets';
import { setText } from '../wording';
import { asWritten } from '../classes/member';
import { ROLES } from '../queries/options';
import { defineList, type Entries } from './list';

const ABOUT = {
  summary: 'the minimal sets to adjust for',
  standIn: asWritten,
  options: {
    ...ROLES,
    effect: {
      kind: 'switch',
      words: ['total', 'direct'],
      help: 'the direct effect, which holds the mediators fixed',
      offer: 'for the direct effect',
    },
  },
} as const;

export const adjustmentsList = defineList(ABOUT, ({ graph, effect: kind = 'total' }) => {
  const found = adjustmentOf(graph, kind);
  if (found.kind === 'none') return found;
  const effect = found.kind === 'no-set' ? found.effect : found.criterion.effect;
  const assumed = assumptionNotes(adjustmentAssumptions(graph, effect));
  if (found.kind === 'no-set') {
    const why = `No adjustment set exists for ${describeEffect(graph, effect)}: ${found.reason}.`;
    return { kind: 'entries', entries: entries([]), notes: [why, ...assumed] };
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

function* entries(sets: Iterable<string[] | undefined>): Entries<readonly string[]> {
  for (const item of sets)
    yield item && { item, text: item.length > 0 ? setText(item) : '{} (adjust for nothing)' };
}
