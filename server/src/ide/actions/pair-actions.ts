import type { Analysis } from '../../analysis/analysis';
import { formatProposed, stepsFor } from '../../analysis/design/proposal';
import { type Suggestion, type TellApart, tellApartJob } from '../../analysis/design/tell-apart';
import type { Job } from '../../base/job';
import { type None, none } from '../../base/none';
import type { NamedWitness } from '../../analysis/compare/pair';
import { addTopLevel } from '../../model/edits/edits';
import type { DeclaredGraph, Family } from '../../model/model';
import { show } from '../../model/report';
import type { Span } from '../../syntax/diagnostic';
import { excerpt } from '../../syntax/fixes';
import { formatName } from '../../syntax/text/names';
import type { Pair } from '../../theory/equivalence/mag-difference';
import type { Search } from '../../base/search';
import { type Action, edited, type Outcome } from './action';

/** The work spent on a verdict while listing actions. A large pair's verdict is cached once its code lens is shown. */
const LISTING_WORK = 20_000;

export interface ComparedPair {
  readonly graphs: Pair<DeclaredGraph>;
  readonly family: Family;
  /** Whether these are the pair's default targets, which a new top-level experiment would join. */
  readonly byDefault: boolean;
  /** What new statements go below. */
  readonly after: Span;
}

function soFar<Result>(job: Job<Result>, { graphs, family }: ComparedPair): Result | undefined {
  job.advance(stepsFor(LISTING_WORK, graphs[0], family) - 1);
  return job.result;
}

export function pairActions(analysis: Analysis, pair: ComparedPair): Action[] {
  const { graphs, family, after } = pair;
  const verdict = soFar(analysis.compare(graphs[0], graphs[1], family), pair);
  if (verdict?.kind === 'different') return [witnessAction(analysis, verdict.witness, after)];
  // The members of a `cpdag` or `pag` respond differently to an experiment.
  if (verdict?.kind !== 'equivalent' || graphs.some(({ memberOf }) => memberOf)) return [];
  const job = tellApartJob(analysis.jobs, graphs, family, 1);
  const found = soFar(job, pair);
  const known = found && suggestionOf(found);
  if (known && 'reason' in known) return [];

  const claim = graphs.map(({ name }) => formatName(name)).join(' ~ ');
  const them = graphs.map(({ name }) => show(name)).join(' and ');
  const action = (
    id: string,
    title: string,
    write: (suggestion: Suggestion) => string,
    below: Span,
  ): Action => ({
    id: `${id} ${claim}`,
    title,
    *work() {
      const suggestion = suggestionOf(yield* job.wait());
      return 'reason' in suggestion
        ? suggestion
        : edited(addTopLevel(analysis.model, write(suggestion).split('\n'), below));
    },
  });
  const check = action(
    'check',
    known ? `Add check ${claim} under ${excerpt(known.under)}` : `Add a check that tells ${them} apart`,
    ({ under }) => `check ${claim} under ${under}`,
    after,
  );
  const experiment = action(
    'intervene',
    known
      ? `Add the experiment ${known.text}, which tells ${them} apart`
      : `Add an experiment that tells ${them} apart`,
    ({ experiments }) => experiments.map((each) => `intervene ${formatProposed(each)}`).join('\n'),
    analysis.model.experiments.at(-1)?.span ?? after,
  );
  return pair.byDefault ? [check, experiment] : [check];
}

function suggestionOf(found: TellApart): Suggestion | None {
  if (found.kind === 'undecided') return none(found.reason);
  return (
    (found.kind === 'searched' && found.suggestions[0]) || none('no experiment tried would tell them apart')
  );
}

export function witnessAction({ model }: Analysis, witness: NamedWitness, after: Span): Action {
  const { claim, statement, holdsIn, failsIn } = witness;
  const lines = [`assert ${formatName(holdsIn)}: ${claim}`, `assert not ${formatName(failsIn)}: ${claim}`];
  return {
    id: lines.join('\n'),
    title: `Insert the witness as assertions: ${excerpt(statement)} holds in ${show(holdsIn)}, not in ${show(failsIn)}`,
    *work(): Search<Outcome> {
      yield;
      return edited(addTopLevel(model, lines, after));
    },
  };
}
