import type { Job } from '../../base/job';
import type { Family } from '../../model/model';
import { formatName } from '../../syntax/text/names';
import type { Search } from '../../base/search';
import type { Fit } from '../compare/fit';
import type { NamedWitness, PairVerdict } from '../compare/pair';
import { briefFamily, describeFamily, familySuffix } from '../regime';
import { type Answer, undecided } from './answer';

/** `<1,4> ⊥ <1,5> | 2 holds only in G` */
export const describeWitness = ({ statement, holdsIn }: NamedWitness): string =>
  `${statement} holds only in ${formatName(holdsIn)}`;

/** `In H, the path a -> b is open` */
export const describeOpenPath = ({ failsIn, path }: NamedWitness): string =>
  `In ${formatName(failsIn)}, the path ${path.text} is open`;

export function* answerEquivalent(job: Job<PairVerdict>, family: Family, marks?: Job<Fit>): Search<Answer> {
  const verdict = yield* job.wait();
  if (verdict.kind === 'undecided') return undecided(verdict.reason);
  if (verdict.kind === 'equivalent') {
    const fit = marks && (yield* marks.wait());
    const equivalent = `equivalent ${describeFamily(family)}`;
    if (fit?.kind === 'undecided') return undecided(fit.reason);
    if (fit?.kind === 'misfit')
      return {
        verdict: 'false',
        explanation: `not ${equivalent}: ${fit.text}`,
        brief: `not equivalent: ${fit.text}`,
        why: fit.why,
        misfit: fit,
      };
    const marked = fit ? ', and no mark conflicts' : '';
    return {
      verdict: 'true',
      explanation: equivalent + marked,
      brief: `equivalent ${briefFamily(family)}${marked}`,
    };
  }
  const { witness } = verdict;
  const explanation = `not equivalent ${describeFamily(family)}: ${describeWitness(witness)}`;
  const brief = `not equivalent: ${describeWitness(witness)}${familySuffix(family)}`;
  return { verdict: 'false', explanation, brief, why: witness.difference.text, witness, path: witness.path };
}
