import { writeRows } from '../../formats/json/write';
import { planLines } from '../../analysis/design/wording';
import type { PairDesign, UnderOption } from '../../index';
import { formatName } from '../../syntax/text/names';
import { CannotRun } from '../exit';
import { assuming, describeWitness } from '../print-report';
import { askFile, printLines, printResult } from '../question';
import { tell } from '../terminal';

export async function design(
  path: string,
  graphs: readonly string[],
  { json, ...options }: UnderOption & { json?: boolean },
): Promise<void> {
  if (graphs.length !== 0 && graphs.length !== 2)
    throw new CannotRun('Name two graphs, or none for all the graphs of the file.');
  await askFile(path, 'Searching for experiments', (document) => {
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
