// Tests graphs against data. dataset.ts sorts the rows into regimes and gives each node its column, statements.ts says
// what a graph implies for them, and tester.ts runs the tests. This file joins them into one verdict on a graph.
import { guarded, Job } from '../../base/job';
import { memo } from '../../base/memo';
import { type None, none } from '../../base/none';
import type { Search } from '../../base/search';
import { listed, plural, sentence } from '../../base/wording';
import { takesExperiments, targetOf } from '../../model/experiments/experiments';
import type { DeclaredGraph, Experiment, Model } from '../../model/model';
import { formatName } from '../../syntax/text/names';
import { type Assumption, assumptionNotes, assumptions } from '../assumptions';
import { anyMember } from '../classes/member';
import type { FileContext } from '../lists/list';
import { type Binding, describeWish, type Gap, gapsIn, isMeasured, soundBinding } from './binding';
import { type Dataset, datasetOf, type Regime, wishesOf } from './dataset';
import type { DataFit, Statement } from './findings';
import { cutBy, experimentsIn } from './regimes';
import { independenciesOf, invariancesOf } from './statements';
import { type Findings, Tester } from './tester';
import { blindSpot, refutation } from './wording';

export { testWitness } from './witness';

/** The most pairs that are looked at in one graph, for independencies and again for invariances. */
export const MOST_PAIRS = 20_000;
const MOST_GAPS = 5;

// The job is cheap to make again after an edit, since tables, statements and tests are each remembered.
const jobsOf = memo((model: Model) =>
  memo((graph: DeclaredGraph) => new Job(guarded(fit(model, graph), none))),
);

/** None while the data are being read, and where they or the graph have a fault. */
export const dataFitJob = ({ model }: FileContext, graph: DeclaredGraph): Job<DataFit | None> =>
  jobsOf(model)(graph.memberOf ?? graph);

function* fit(model: Model, declared: DeclaredGraph): Search<DataFit | None> {
  if (declared.broken) return none(`${formatName(declared.name)} has an error`);
  const data = yield* datasetOf(model);
  if (data.kind === 'none') return data;
  const graph = anyMember(declared);
  if ('reason' in graph) return graph;
  const binding = yield* soundBinding(data, wishesOf(declared));
  if ('reason' in binding) return binding;

  const known = experimentsIn(model, declared);
  const all = [...data.regimes.values()];
  const regimes = all.filter(({ experiments }) => experiments.every((name) => known.has(name)));
  const { statements, leftOut } = yield* statementsOf(graph, binding, regimes, known);
  const findings = yield* new Tester(data, binding.variables, model.data.options).test(statements);
  if ('reason' in findings) return findings;
  const used = [...new Set(regimes.flatMap(({ experiments }) => experiments))].map((name) =>
    known.get(name)!,
  );
  const assumed = assumptions([graph], { mode: undefined, experiments: used });
  const unused = all.filter((regime) => !regimes.includes(regime));
  const gaps = yield* gapsIn(data, binding);
  return {
    kind: 'fit',
    ...verdictOf(findings, leftOut, model.data.options.alpha, whyNothing(binding, regimes, findings)),
    ...findings,
    complete: leftOut === 0,
    assumptions: assumed,
    notes: notesOf({ declared, data, binding, gaps, unused, leftOut, findings, assumed }),
  };
}

function* statementsOf(
  { structure }: DeclaredGraph,
  { variables }: Binding,
  regimes: readonly Regime[],
  known: ReadonlyMap<string, Experiment>,
): Search<{ statements: Statement[]; leftOut: number }> {
  const most = Math.ceil(MOST_PAIRS / regimes.length);
  const scopeOf = (...within: Regime[]): Parameters<typeof invariancesOf>[0] => ({
    structure,
    most,
    measured: [...variables].flatMap(([node, variable]) =>
      within.every((regime) => isMeasured(variable, regime)) ? node : [],
    ),
  });
  const control = regimes.find(({ experiments }) => experiments.length === 0);
  const statements: Statement[] = [];
  let leftOut = 0;
  for (const regime of regimes) {
    const under = regime.experiments;
    const within = yield* independenciesOf(scopeOf(regime), cutBy(under.map((name) => known.get(name)!)));
    for (const { a, b, given } of within.found)
      statements.push({ kind: 'independence', a, b: b!, given, under });
    leftOut += within.leftOut;
    if (!control || under.length !== 1) continue;
    const across = yield* invariancesOf(scopeOf(control, regime), targetOf(known.get(under[0])!));
    for (const { a, given } of across.found)
      statements.push({ kind: 'invariance', a, b: under[0], given, under: [] });
    leftOut += across.leftOut;
  }
  return { statements, leftOut };
}

function whyNothing({ variables }: Binding, regimes: readonly Regime[], { untested }: Findings): string {
  if (untested.length > 0) return `nothing could be tested, as ${untested[0].reason}`;
  if (variables.size === 0) return 'no node has a column';
  if (regimes.length === 0) return 'no rows are of a regime that the graph speaks of';
  return 'the graph implies no independence or invariance among the columns';
}

type Outcome = Pick<DataFit, 'verdict' | 'explanation'>;

function verdictOf({ tests, untested }: Findings, leftOut: number, alpha: number, nothing: string): Outcome {
  if (tests[0]?.item.refuted) return { verdict: 'false', explanation: refutation(tests[0]) };
  const passed = `not refuted by ${plural(tests.length, 'test')}`;
  if (leftOut > 0)
    return {
      verdict: 'undecided',
      explanation: `undecided: ${passed}, with ${plural(leftOut, 'pair')} of nodes left out`,
    };
  if (tests.length === 0) return { verdict: 'undecided', explanation: `undecided: ${nothing}` };
  const more = untested.length > 0 && `${untested.length} more could not be run`;
  return { verdict: 'true', explanation: [passed, more, blindSpot(tests, alpha)].filter(Boolean).join('; ') };
}

function notesOf(about: {
  declared: DeclaredGraph;
  data: Dataset;
  binding: Binding;
  gaps: readonly Gap[];
  unused: readonly Regime[];
  leftOut: number;
  findings: Findings;
  assumed: readonly Assumption[];
}): string[] {
  const { declared, data, binding, gaps, unused, leftOut, findings, assumed } = about;
  const names = (regimes: readonly Regime[]): string =>
    listed(regimes.map(({ experiments }) => experiments.join(' with ')));
  const why = takesExperiments(declared)
    ? `${formatName(declared.name)} gives no target for them`
    : `a ${declared.kind} takes no experiments`;
  const { missing } = binding;
  const [first] = findings.untested;
  return [
    missing.length > 0 &&
      `With no column, ${listed(missing.map(describeWish))} ${missing.length === 1 ? 'is' : 'are'} treated as latent.`,
    ...gaps.slice(0, MOST_GAPS).map(({ message }) => sentence(message)),
    gaps.length > MOST_GAPS &&
      `Nodes lack values in ${gaps.length - MOST_GAPS} more of the files and regimes.`,
    unused.length > 0 && `The rows under ${names(unused)} are not used, as ${why}.`,
    !data.regimes.has('<>') && 'There are no observational rows, so no invariance is tested.',
    leftOut > 0 && `The graph is too large to test in full: ${plural(leftOut, 'pair')} of nodes had no test.`,
    first &&
      `${plural(findings.untested.length, 'statement')} cannot be tested, such as ${first.claim}: ${first.reason}.`,
    data.replay && 'These results were recorded when the page was made. It holds no row of the data.',
    ...assumptionNotes(assumed),
  ].filter((note) => typeof note === 'string');
}
