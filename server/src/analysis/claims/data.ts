// `G fits data`, and `data: A _||_ B | C`.
import type { None } from '../../base/none';
import type { Search } from '../../base/search';
import { plural } from '../../base/wording';
import type { Asked, DataTerm } from '../../model/model';
import { formatName } from '../../syntax/text/names';
import { soundBinding } from '../data/binding';
import { type Dataset, datasetOf, LOADING, type Wish } from '../data/dataset';
import type { Statement } from '../data/findings';
import { dataFitJob, MOST_PAIRS } from '../data/fit';
import { UNRECORDED } from '../data/recording';
import { regimeName } from '../data/regimes';
import { Tester } from '../data/tester';
import { blindSpot, figuresOf } from '../data/wording';
import type { FileContext } from '../lists/list';
import { type Answer, undecided } from './answer';

/** The answer for as long as a file is being read. */
export const UNREAD = undecided(LOADING.reason);

function unanswered(why: None): Answer {
  if (why === LOADING) return UNREAD;
  return why === UNRECORDED ? undecided(why.reason) : { verdict: 'error', explanation: why.reason };
}

export function* answerFits({ graph }: Asked<'fits'>, file: FileContext): Search<Answer> {
  const fit = yield* dataFitJob(file, graph).wait();
  if (fit.kind === 'none') return unanswered(fit);
  const { verdict, explanation, assumptions, tests } = fit;
  return { verdict, explanation, assumptions, tested: tests.at(0) };
}

export const wishesIn = ({ a, b, given }: Asked<'data-separated'>): (Wish & DataTerm)[] =>
  [...a, ...b, ...given].flatMap((term) =>
    term.kind === 'column' ? { ...term, node: term.name, header: term.column ?? term.name } : [],
  );

export function* answerDataSeparated(
  question: Asked<'data-separated'>,
  { model }: FileContext,
): Search<Answer> {
  const data = yield* datasetOf(model);
  if (data.kind === 'none') return unanswered(data);
  const binding = yield* soundBinding(data, wishesIn(question));
  if ('reason' in binding) return unanswered(binding);
  const [missing] = binding.missing;
  if (missing)
    return { verdict: 'error', explanation: `the data have no column ${formatName(missing.header)}` };
  if (question.a.length * question.b.length > MOST_PAIRS)
    return undecided(`it has more than ${plural(MOST_PAIRS, 'pair')} to test`);

  const { options } = model.data;
  const findings = yield* new Tester(data, binding.variables, options).test(statementsOf(question, data));
  if ('reason' in findings) return unanswered(findings);
  const { tests, untested } = findings;
  const [worst] = tests;
  if (worst?.item.refuted)
    return {
      verdict: 'false',
      explanation: `refuted: ${worst.violation} (${figuresOf(worst.item, tests.length > 1)})`,
      tested: worst,
    };
  if (untested.length > 0)
    return undecided(`${worst ? untested[0].claim : 'it'} cannot be tested, as ${untested[0].reason}`);
  const passed =
    tests.length === 1
      ? `not refuted (${figuresOf(worst.item)})`
      : `not refuted by ${plural(tests.length, 'test')} (at most ${figuresOf(worst.item, true)})`;
  const explanation = [passed, blindSpot(tests, options.alpha)].filter(Boolean).join('; ');
  return { verdict: 'true', explanation, tested: worst };
}

/** One for each pair. An experiment among the conditions has its rows tested apart from the others. */
function statementsOf(question: Asked<'data-separated'>, { regimes }: Dataset): Statement[] {
  const nameOf = (term: DataTerm): string =>
    term.kind === 'column' ? term.name : regimeName(term.experiment);
  const [given, free] = (['column', 'experiment'] as const).map((kind) =>
    question.given
      .filter((term) => term.kind === kind)
      .map(nameOf)
      .sort(),
  );
  const fixed = question.under ? [regimeName(question.under)] : [];
  const strata = [...regimes.values()]
    .map(({ experiments }) => experiments)
    .filter((on) => fixed.every((name) => on.includes(name)))
    .filter((on) => on.every((name) => fixed.includes(name) || free.includes(name)));
  return (strata.length > 0 ? strata : [fixed]).flatMap((on) =>
    question.a.flatMap((one) =>
      question.b.map((other): Statement => {
        const columns = [one, other].filter(({ kind }) => kind === 'column').length;
        const [a, b] = (columns === 1 && other.kind === 'column' ? [other, one] : [one, other]).map(nameOf);
        const kind = (['experiments', 'invariance', 'independence'] as const)[columns];
        // In `a _||_ drug under drug`, as a witness is written, the experiment is what varies.
        const varied = [one, other].filter((term) => term.kind === 'experiment').map(nameOf);
        const under = on.filter((name) => !varied.includes(name));
        return { kind, a, b, given, under, without: free.filter((name) => !on.includes(name)) };
      }),
    ),
  );
}
