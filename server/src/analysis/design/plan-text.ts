import { formatName } from '../../syntax/text/names';

interface PlanData {
  readonly description: string;
  /** The further experiments. */
  readonly text: string;
  readonly classes: readonly (readonly string[])[];
  readonly assumptions?: readonly string[];
  readonly notes: readonly string[];
}

/** A plan of experiments, for people to read. */
export function planLines({ description, text, classes, assumptions = [], notes }: PlanData): string[] {
  const names = (graphs: readonly string[]): string => graphs.map(formatName).join(', ');
  const isDone = classes.every((members) => members.length === 1);
  const none = isDone ? 'They are already told apart.' : 'No further experiment was found that helps.';
  return [
    `${names(classes.flat())}, so far compared ${description}`,
    ...[
      text === '' ? none : `Run: ${text}`,
      `Classes: ${classes.map((members) => `{${names(members)}}`).join(', ')}`,
      ...notes,
      ...(assumptions.length > 0 ? [`Assuming ${assumptions.join(' and ')}.`] : []),
    ].map((line) => `  ${line}`),
  ];
}
