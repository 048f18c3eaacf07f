import { listed, plural } from '../../base/wording';
import { formatName } from '../../syntax/text/names';
import type { Plan, Unsplit } from './plan';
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
export const describeSmallest = ({ provenSmallest, among }: Plan): string =>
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
