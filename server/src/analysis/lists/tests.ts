import { sentence } from '../../base/wording';
import type { DataTest } from '../../protocol/data';
import { asWritten } from '../classes/member';
import type { DataFit } from '../data/findings';
import { dataFitJob } from '../data/fit';
import { figuresOf } from '../data/wording';
import { defineList, type Entries, type FileContext } from './list';

const ABOUT = { summary: 'its tests on the data, the worst first', standIn: asWritten } as const;

export const testsList = defineList(ABOUT, function* ({ graph }, file: FileContext) {
  const fit = yield* dataFitJob(file, graph).wait();
  if (fit.kind === 'none') return fit;
  const verdict = sentence(fit.explanation);
  return {
    kind: 'entries',
    entries: entries(fit),
    count: BigInt(fit.tests.length),
    notes: [verdict, ...fit.notes],
  };
});

function* entries({ tests, complete }: DataFit): Entries<DataTest> {
  for (const { item, aspect } of tests)
    yield {
      item,
      text: `${item.refuted ? 'refuted    ' : 'not refuted'}  ${item.claim}  ${figuresOf(item, tests.length > 1)}${aspect === 'mean' ? '' : `; the effect is of ${aspect}`}`,
    };
  return complete ? undefined : 'Some pairs have no test.';
}
