import { writeRows } from '../../formats/json/write';
import { planLines } from '../../analysis/design/wording';
import type { DesignOptions, PairDesign } from '../../index';
import { formatName } from '../../syntax/text/names';
import { CannotRun } from '../exit';
import { assuming, describeWitness } from '../print-report';
import { askFile, noteDefaultGraph, printLines, printResult } from '../question';
import { tell } from '../terminal';

export async function design(
  path: string,
  graphs: readonly string[],
  { json, ...options }: DesignOptions & { json?: boolean },
): Promise<void> {
  if (graphs.length !== 0 && graphs.length !== 2)
    throw new CannotRun('Name two graphs, or none for all the graphs of the file.');
  const flag = (['from', 'budget', 'identify', 'graph'] as const).find((key) => options[key] !== undefined);
  if (graphs.length > 0 && flag)
    throw new CannotRun(`--${flag} is for a plan, so name no graphs after the file.`);
  if (options.graph !== undefined && !options.identify)
    throw new CannotRun('--graph goes with --identify only.');
  await askFile(path, 'Searching for experiments', (document) => {
    if (options.identify) noteDefaultGraph('Planning for', document, options.graph);
    const result =
      graphs.length === 0 ? document.design(options) : document.tellApart(graphs[0], graphs[1], options);
    if (json) return printResult(writeRows({ version: 1, ...result }));
    if ('suggestions' in result) return printLines(pairLines(result));
    printLines(result.plans.flatMap((plan) => ['', ...planLines(plan)]).slice(1));
    for (const note of result.notes) tell('note', note);
  });
}

const pairLines = ({ graphs, explanation, suggestions, assumptions, notes }: PairDesign): string[] => [
  `${graphs.map(formatName).join(' and ')} are ${explanation}${assuming(assumptions)}.`,
  ...suggestions.flatMap(({ text, witness }) => [
    `  ${text}`,
    `    ${describeWitness(witness)}`,
    `    ${witness.why}`,
  ]),
  ...notes,
];
