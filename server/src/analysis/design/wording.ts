import { listed, plural } from '../../base/wording';
import type { DeclaredGraph, Family } from '../../model/model';
import { assumptions, assumptionsField } from '../assumptions';
import { describeFamily } from '../regime';
import { formatName } from '../../syntax/text/names';
import type { Plan as FoundPlan, Unsplit } from './plan';
import type { CostedPlan } from './costed';
import { extend } from './proposal';
import type { Suggestions, Tried } from './tell-apart';

function describeStage({ kind, count, of }: Tried): string {
  const [what, noun] =
    kind === 'double'
      ? ['two soft experiments on selection-adjacent nodes, in', 'way']
      : [`a ${kind} experiment on`, 'observed node'];
  if (count < of) return `${what} the ${count} of ${plural(of, noun)} nearest to the difference`;
  return `${what} each of ${plural(of, noun)}`;
}

/** `Tried: a soft experiment on each of 4 observed nodes; …`, then whatever was left open. */
export function describeTried({ tried, undecided, stopped }: Suggestions): string {
  const stages = tried.filter(({ count }) => count > 0).map(describeStage);
  const doubts = undecided.map(({ text }) => `(${text})`);
  return [
    `Tried: ${stages.join('; ') || 'nothing'}.`,
    ...(doubts.length > 0 ? [`Undecided: ${listed(doubts, 5)}, as ${undecided[0].reason}.`] : []),
    ...(stopped === 'budget' ? ['The search ran out of steps.'] : []),
  ].join(' ');
}

/** One sentence on whether fewer experiments would do. */
export const describeSmallest = ({ provenSmallest, among }: FoundPlan): string =>
  `${provenSmallest ? 'Proven' : 'Not proven'} smallest among ${among} experiments on single observed nodes.`;

const WHY: Record<Unsplit['why'], string> = {
  identical: 'are the same graph',
  tried:
    'stay together under any one soft or perfect experiment on an observed node, and any two soft ones on selection-adjacent nodes',
  undecided: 'stay together, but some trials were undecided',
  budget: 'were not told apart before the search ran out of steps',
};

/** `A, B are the same graph.` */
export const describeUnsplit = ({ graphs, why }: Unsplit): string =>
  `${listed(graphs.map(formatName), 5)} ${WHY[why]}.`;

/** Experiments that together tell apart graphs with the same observed nodes, as far as that was found possible. */
export interface Plan extends Omit<FoundPlan, 'kind'> {
  readonly graphs: readonly string[];
  /** The experiments already done, for people to read. */
  readonly description: string;
  readonly assumptions?: readonly string[];
  /** Whether it is smallest, and why graphs stay together, in words. */
  readonly notes: readonly string[];
}

export function planData(plan: FoundPlan, graphs: readonly DeclaredGraph[], family: Family): Plan {
  const { experiments, text, classes, unsplit, provenSmallest, among } = plan;

  return {
    graphs: graphs.map(({ name }) => name),
    description: describeFamily(family),
    ...{ experiments, text, under: plan.under, classes, unsplit, provenSmallest, among },
    ...assumptionsField(assumptions(graphs, extend(family, experiments))),
    notes: [...(experiments.length > 0 ? [describeSmallest(plan)] : []), ...unsplit.map(describeUnsplit)],
  };
}

/** A plan of experiments, for people to read. */
export function planLines(plan: Plan | CostedPlan): string[] {
  const { description, text, assumptions = [], notes } = plan;
  const restsOn = assumptions.length > 0 ? [`Assuming ${assumptions.join(' and ')}.`] : [];
  const names = (graphs: readonly string[]): string => graphs.map(formatName).join(', ');
  if (!('classes' in plan))
    return [
      `${names(plan.graphs)}, so far studied ${description}`,
      ...[...(text === '' ? [] : [`Run: ${text}`, `Cost: ${plan.cost}`]), ...notes, ...restsOn].map(
        (line) => `  ${line}`,
      ),
    ];
  const { classes } = plan;
  const isDone = classes.every((members) => members.length === 1);
  const none = isDone ? 'They are already told apart.' : 'No further experiment was found that helps.';
  return [
    `${names(classes.flat())}, so far compared ${description}`,
    ...[
      text === '' ? none : `Run: ${text}`,
      `Classes: ${classes.map((members) => `{${names(members)}}`).join(', ')}`,
      ...notes,
      ...restsOn,
    ].map((line) => `  ${line}`),
  ];
}
