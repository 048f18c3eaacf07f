// Puts statements to the rows that they are about. Regimes are never pooled.
import { guarded, Job } from '../../base/job';
import { memo, recentMemo } from '../../base/memo';
import type { None } from '../../base/none';
import type { Search } from '../../base/search';
import { listed } from '../../base/wording';
import type { DeclaredData } from '../../model/model';
import {
  type Hypothesis,
  type Sample,
  type TestResult,
  type Untestable,
  untestable,
} from '../../statistics/sample';
import { evidenceOf } from '../../statistics/tests/evidence';
import { holm } from '../../statistics/tests/holm';
import { prepareTests, testIndependence } from '../../statistics/tests/test';
import { formatName } from '../../syntax/text/names';
import { independence, separationClaim } from '../wording';
import { balanced } from './balance';
import { inRegime, isMeasured } from './binding';
import { type Dataset, nameOfRegime } from './dataset';
import type { Statement, TestedStatement } from './findings';
import { type Outcome, type Trial, UNRECORDED } from './recording';
import { GROUP, SECOND_GROUP, type Variable } from './tables';

interface Plan extends Trial {
  readonly statement: Statement;
  readonly sample: Sample;
}

interface Run extends Plan {
  readonly result: TestResult;
}

export interface Findings {
  /** The worst first. */
  readonly tests: readonly TestedStatement[];
  readonly untested: readonly { readonly claim: string; readonly reason: string }[];
}

const resultsOn = memo<Sample, Map<string, Job<Outcome>>>(() => new Map());
const balancedSamples = recentMemo<Sample>();

export class Tester {
  constructor(
    private readonly data: Dataset,
    private readonly variables: ReadonlyMap<string, Variable>,
    private readonly options: DeclaredData['options'],
  ) {}

  /** Tests them all, with Holm's correction over those that can be tested. It takes every result, so a recording may have no answer. */
  *test(statements: readonly Statement[]): Search<Findings | None> {
    const { replay } = this.data;
    const runs: Run[] = [];
    const untested: Findings['untested'][number][] = [];
    const plans: (Plan | Untestable)[] = [];
    const bySample = new Map<Sample, Hypothesis[]>();
    for (const statement of statements) {
      const plan = this.plan(statement);
      plans.push(plan);
      if ('sample' in plan && !bySample.get(plan.sample)?.push(plan.hypothesis))
        bySample.set(plan.sample, [plan.hypothesis]);
      yield;
    }
    for (const [sample, hypotheses] of replay ? [] : bySample)
      yield* prepareTests(sample, hypotheses, this.options);
    for (const [i, plan] of plans.entries()) {
      const run = 'reason' in plan ? plan : yield* this.run(plan);
      if (!run) return UNRECORDED;
      if ('reason' in run) untested.push({ claim: claimOf(statements[i]), reason: run.reason });
      else runs.push(run);
      yield;
    }
    const adjusted = holm(runs.map(({ result }) => result.p));
    const tests: TestedStatement[] = [];
    for (const [i, run] of runs.entries()) {
      tests.push(describe(run, adjusted[i], adjusted[i] <= this.options.alpha, !replay));
      if (i % 500 === 499) yield;
    }
    // Rounded, so that the last bits of a sum, which depend on the order of the rows, break no tie.
    const size = ({ item }: TestedStatement): number => Math.round(Math.abs(item.effect) * 1e9);
    tests.sort((x, y) => +y.item.refuted - +x.item.refuted || size(y) - size(x));
    return { tests, untested };
  }

  private plan(statement: Statement): Plan | Untestable {
    const { kind, a, b } = statement;
    const nodes = [
      ...(kind === 'independence' ? [a, b] : kind === 'invariance' ? [a] : []),
      ...statement.given,
    ];
    const lacking = nodes.find((node) => !this.variables.has(node));
    if (lacking !== undefined) return untestable(`${formatName(lacking)} has no column`);
    const columnOf = (node: string): string => this.variables.get(node)!.name;
    const hypothesis: Hypothesis = {
      a: kind === 'experiments' ? SECOND_GROUP : columnOf(a),
      b: kind === 'independence' ? columnOf(b) : GROUP,
      given: statement.given.map(columnOf),
      isInvariance: kind === 'invariance',
    };
    const rows = this.rowsFor(statement, nodes, hypothesis);
    return 'reason' in rows ? rows : { statement, hypothesis, ...rows };
  }

  private *outcomeOf({ sample, hypothesis, groups }: Plan): Search<Outcome> {
    const { test, tolerance, alpha } = this.options;
    const key = JSON.stringify([hypothesis, test, tolerance, alpha]);
    const results = resultsOn(sample);
    if (!results.has(key))
      results.set(
        key,
        new Job(guarded(testIndependence(sample, hypothesis, { test, tolerance, alpha }), untestable)),
      );
    const outcome = yield* results.get(key)!.wait();
    this.data.runs.push({ groups, hypothesis, outcome });
    return outcome;
  }

  private *run(plan: Plan): Search<Run | Untestable | undefined> {
    const { a, b } = plan.statement;
    const result = this.data.replay ? this.data.replay.outcomeOf(plan) : yield* this.outcomeOf(plan);
    if (!result) return undefined;
    if (result.kind === 'tested') return { ...plan, result };
    if ([GROUP, SECOND_GROUP].some((group) => result.reason === `${group} is constant`))
      return untestable('one of its regimes has no complete row');
    const named = (reason: string, column: string, name: string): string =>
      reason.replaceAll(quotedOrBare(column), () => name);
    return untestable(named(named(result.reason, SECOND_GROUP, a), GROUP, b));
  }

  private rowsFor(
    statement: Statement,
    nodes: readonly string[],
    { given }: Hypothesis,
  ): Pick<Plan, 'sample' | 'groups'> | Untestable {
    const { a, b, kind } = statement;
    const varied = { independence: [[]], invariance: [[], [b]], experiments: [[], [b], [a], [a, b]] }[kind];
    const wanted = varied.map((on) => [...statement.under, ...on].sort());
    const absent = wanted.findLast((experiments) => !this.data.regimes.has(nameOfRegime(experiments)));
    if (absent) return untestable(`there are no ${rowsOf(absent)}`);
    const regimes = wanted.map((experiments) => this.data.regimes.get(nameOfRegime(experiments))!);
    for (const regime of regimes) {
      const empty = nodes.find((node) => !isMeasured(this.variables.get(node)!, regime));
      if (empty !== undefined)
        return untestable(`there is no value of ${formatName(empty)} ${inRegime(regime)}`);
    }
    const groups = regimes.map(({ parts }) => parts);
    const sample = this.data.tables.sample(groups, kind === 'independence' ? '' : plain(b));
    if (kind !== 'experiments') return { sample, groups };
    if (given.length === 0) return untestable('with no condition, the design alone relates two experiments');
    return { sample: balancedSamples(sample, given, () => balanced(sample, given)), groups };
  }
}

const quotedOrBare = (name: string): RegExp => new RegExp(`"?${name}"?`, 'g');

function rowsOf(experiments: readonly string[]): string {
  if (experiments.length === 0) return 'observational rows';
  if (experiments.length === 1) return `rows under ${experiments[0]} alone`;
  return `rows with ${experiments.length === 2 ? 'both ' : ''}${experiments.join(' and ')}`;
}

/** An experiment's name without its quotes. */
const plain = (name: string): string =>
  /^"(?:\\.|[^"\\])*"$/.test(name) ? name.slice(1, -1).replace(/\\(.)/g, '$1') : name;

function textsOf(statement: Statement): [a: string, b: string, given: string[], under: string] {
  const { kind, a, b, given } = statement;
  return [
    kind === 'experiments' ? a : formatName(a),
    kind === 'independence' ? formatName(b) : b,
    given.map(formatName),
    (statement.under.length > 0 ? ` under ${nameOfRegime(statement.under)}` : '') +
      (statement.without?.length ? ` without ${statement.without.join(' or ')}` : ''),
  ];
}

function claimOf(statement: Statement): string {
  const [a, b, given] = textsOf(statement);
  // A claim takes one experiment after `under`, and any others as conditions.
  const [first, ...others] = statement.under;
  return separationClaim(a, b, [...given, ...others]) + (first ? ` under ${first}` : '');
}

function describe(run: Run, adjusted: number, refuted: boolean, hasRows: boolean): TestedStatement {
  const { statement, sample, hypothesis } = run;
  const { rows, effect, low, high, p, aspect } = run.result;
  const [a, b, given, under] = textsOf(statement);
  const { kind } = statement;
  const regime = [
    ...statement.under,
    ...{ independence: [], invariance: [b], experiments: [a, b] }[kind],
  ].sort();
  const condition = given.length > 0 ? ` given ${listed(given)}` : '';
  const how = aspect === 'mean' ? '' : ` in ${aspect}`;
  return {
    asked: statement,
    aspect,
    item: {
      claim: claimOf(statement),
      a: kind === 'experiments' ? plain(a) : statement.a,
      b: kind === 'independence' ? statement.b : plain(b),
      given: statement.given,
      regime: nameOfRegime(regime.map(plain)),
      ...{ rows, effect, low, high, p, adjusted, refuted },
    },
    ...(kind === 'invariance'
      ? {
          kind,
          statement: `${a} is unchanged under ${b}${condition}${under && `,${under}`}`,
          violation: `${a} changes${how} under ${b}${condition}${under && `,${under}`}`,
        }
      : {
          kind: 'independence',
          statement: independence(a, b, given) + under,
          violation: `${a} and ${b} are related${how}${condition}${under}`,
        }),
    *evidence() {
      return hasRows ? yield* evidenceOf(sample, hypothesis) : { kind: 'withheld' };
    },
  };
}
