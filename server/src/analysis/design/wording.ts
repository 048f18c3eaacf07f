import { listed, plural } from '../../base/wording';
import type { Family } from '../../model/model';
import { assumptions, assumptionsField } from '../assumptions';
import { describeFamily } from '../regime';
import { formatName } from '../../syntax/text/names';
import type { Plan as FoundPlan, Unsplit } from './plan';
import type { CostedPlan } from './costed';
import type { Laboratory } from './laboratory';
import type { NextStep } from './next-step';
import type { Suggestions, Tried } from './tell-apart';

function describeStage({ kind, count, of }: Tried): string {
  const [what, noun] =
    kind === 'double'
      ? ['two soft experiments on selection-adjacent nodes, in', 'way']
      : [`a ${kind} experiment on`, 'observed node'];
  if (count < of) return `${what} the ${count} of ${plural(of, noun)} nearest to the difference`;
  return `${what} each of ${plural(of, noun)}`;
}

const describeUntargetable = (names: readonly string[]): string[] =>
  names.length > 0 ? [`Untargetable: ${listed(names.map(formatName), 10)}.`] : [];

/** `Tried: a soft experiment on each of 4 observed nodes; …`, then whatever was left open. */
export function describeTried({ tried, undecided, stopped, untargetable }: Suggestions): string {
  const stages = tried.filter(({ count }) => count > 0).map(describeStage);
  const doubts = undecided.map(({ text }) => `(${text})`);
  return [
    `Tried: ${stages.join('; ') || 'nothing'}.`,
    ...describeUntargetable(untargetable),
    ...(doubts.length > 0 ? [`Undecided: ${listed(doubts, 5)}, as ${undecided[0].reason}.`] : []),
    ...(stopped === 'budget' ? ['The search ran out of steps.'] : []),
  ].join(' ');
}

/** Whether cost means more here than the number of experiments. */
export const hasCosts = ({ costs, budget, menu }: Laboratory): boolean =>
  costs.size > 0 || budget < Infinity || menu !== undefined;

/** One sentence on whether a better plan may exist. */
function describeProof({ provenSmallest, provenCheapest, among }: FoundPlan, lab: Laboratory): string {
  const pool = lab.menu
    ? `the experiments of ${formatName(lab.menu.name)}`
    : `${among} experiments on single observed nodes`;
  if (!hasCosts(lab)) return `${provenSmallest ? 'Proven' : 'Not proven'} smallest among ${pool}.`;
  const best =
    lab.budget < Infinity
      ? `to give the most classes for at most ${lab.budget}, at the least cost,`
      : 'cheapest';
  return provenCheapest
    ? `Proven ${best} among ${pool}.`
    : `Not proven ${best} among ${pool}: the search gave up.`;
}

const WHY: Record<Unsplit['why'], string> = {
  identical: 'are the same graph',
  tried:
    'stay together under any one soft or perfect experiment on an observed node that can be targeted, and any two soft ones on selection-adjacent nodes',
  undecided: 'stay together, but some trials were undecided',
  budget: 'were not told apart before the search ran out of steps',
  menu: 'stay together even under the whole menu',
  cost: 'stay together, but a larger budget would split them',
};

/** `A, B are the same graph.` */
const describeUnsplit = ({ graphs, why }: Unsplit): string =>
  `${listed(graphs.map(formatName), 5)} ${WHY[why]}.`;

/** Experiments that together tell apart graphs with the same observed nodes, as far as that was found possible. */
export interface Plan
  extends CostedPlan, Pick<FoundPlan, 'classes' | 'unsplit' | 'provenSmallest' | 'among'> {
  /** The rivals that the data refute. They are in neither `graphs` nor `classes`. */
  readonly refuted: readonly string[];
}

/** What is proven, why graphs stay together, and what was left out. */
export function planNotes({ plan, lab, notes }: NextStep, mostGroups = Infinity): string[] {
  const { experiments, unsplit } = plan;
  const isOpen = experiments.length > 0 || unsplit.length > 0;
  return [
    ...(experiments.length > 0 || (isOpen && !plan.provenCheapest && hasCosts(lab))
      ? [describeProof(plan, lab)]
      : []),
    ...unsplit.slice(0, mostGroups).map(describeUnsplit),
    ...(unsplit.length > mostGroups ? [`${plural(unsplit.length, 'group')} stay together in all.`] : []),
    ...(lab.menu?.notes ?? (isOpen ? describeUntargetable([...lab.untargetable]) : [])),
    ...notes,
  ];
}

export function planData(step: NextStep, given: Family): Plan {
  const { plan, graphs, refuted } = step;
  const { experiments, text, under, cost, provenCheapest, classes, unsplit, provenSmallest, among } = plan;
  return {
    graphs: graphs.map(({ name }) => name),
    description: describeFamily(given),
    ...{ experiments, text, under, cost, provenCheapest, classes, unsplit, refuted, provenSmallest, among },
    ...assumptionsField(graphs.length > 1 ? assumptions(graphs, plan.family) : []),
    notes: planNotes(step),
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
  const { classes, refuted, experiments, cost } = plan;
  if (classes.flat().length < 2)
    return [
      `${names([...plan.graphs, ...refuted])}: ${classes.length === 0 ? 'no graph' : `only ${names(plan.graphs)}`} is left, so there is nothing to tell apart.`,
      ...notes.map((line) => `  ${line}`),
    ];
  const isPriced = experiments.some((each) => each.cost !== 1);
  const isDone = classes.every((members) => members.length === 1);
  const within = plan.unsplit.some(({ why }) => why === 'cost') ? ' within the budget' : '';
  const none = isDone
    ? 'They are already told apart.'
    : `No further experiment was found that helps${within}.`;
  return [
    `${names(classes.flat())}, so far compared ${description}`,
    ...[
      text === '' ? none : `Run: ${text}`,
      ...(isPriced
        ? [
            `Cost: ${cost}${experiments.length > 1 ? ` (${experiments.map((each) => each.cost).join(' + ')})` : ''}`,
          ]
        : []),
      `Classes: ${classes.map((members) => `{${names(members)}}`).join(', ')}`,
      ...notes,
      ...restsOn,
    ].map((line) => `  ${line}`),
  ];
}
