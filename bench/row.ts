import type { MixedGraph } from '../server/src/graph/mixed-graph';
import { type Wiring, WIRINGS } from '../test/support/large-graphs';
import type { Random } from '../test/support/random';
import type { Dagitty } from './dagitty';

/** Work to time. Only `run` is timed. */
export interface Task<Result = unknown> {
  /** Comes before each run. */
  prepare?(): unknown;
  run(): Result | Promise<Result>;
  /** The run's milliseconds, where another process has the better clock. */
  time?(result: Result): number;
  /** Puts the last result in a form that can be compared. */
  answer?(result: Result): unknown;
}

export interface Trial {
  readonly ours: Task;
  /** DAGitty on the same job, or on the job that the target is stated against. */
  readonly peer?: (dagitty: Dagitty) => Task;
  /** A Node process to compare with: a bare one for a target on start-up, or the check that is the unit. */
  readonly node?: Task;
  /** The part of the work that is not ours, such as Graphviz's layout or an answer of this size. Our time may grow half again as fast as its time. */
  readonly inherent?: Task;
  /** Our answer, where the input was made to have it. Without it, our answer must be the peer's. */
  readonly expected?: unknown;
  /** How many operations one run does. */
  readonly operations?: number;
  /** How many runs to time, in the place of as many as fit in a short while. */
  readonly runs?: number;
  /** Megabytes, for work done in another process. It is called once, after the last run. */
  memory?(): number | undefined | Promise<number | undefined>;
  close?(): unknown;
}

export interface Target {
  /** How many times faster than DAGitty. */
  readonly faster?: number;
  /** How many times the baseline process, which is bare Node unless the row names another. */
  readonly timesNode?: number;
  /** How many times `cgraph check` on the 10,000-node pair, at most. */
  readonly units?: number;
  readonly ms?: number;
  readonly megabytes?: number;
}

/** The tables of docs/performance.md. */
export type Table =
  'peers' | 'editor' | 'command' | 'shapes' | 'features' | 'formats' | 'drawn' | 'effects' | 'data';

export interface Row {
  /** It starts with the interface and a colon, which makes it a filter. */
  readonly name: string;
  readonly table?: Table;
  readonly target?: Target;
  /** The time to report. The default is the median. */
  readonly percentile?: number;
  /** With a size, the row also runs at a tenth of it. */
  readonly size?: number;
  /** The most that ten times the size may cost. Give it only where the text or the answer grows faster than the size. */
  readonly growth?: { readonly time?: number; readonly memory?: number };
  /** Why the row cannot run on this machine. */
  readonly skip?: string;
  setUp(random: Random, size: number): Trial | Promise<Trial>;
}

/** Lets `answer` infer its type from `run`. */
export const task = <Result>(
  run: () => Result | Promise<Result>,
  answer?: (result: Result) => unknown,
): Task => ({ run, answer });

/** For a row whose cost is making its answer: it is set beside reading that answer, or a text's words, from JSON. */
export const againstAnswer = (plain: Row): Row => ({
  ...plain,
  async setUp(random, size) {
    const trial = await plain.setUp(random, size);
    await trial.ours.prepare?.();
    const answer = await trial.ours.run();
    const json = JSON.stringify(typeof answer === 'string' ? answer.split(' ') : answer);
    return { ...trial, inherent: task(() => JSON.parse(json)) };
  },
});

/** Each run takes the next trial. On one small graph run over and over, a processor learns every branch. */
function inRotation(trials: readonly Trial[]): Trial {
  let count = 0;
  const current = (): Trial => trials[count % trials.length];
  return {
    operations: current().operations,
    get expected() {
      return current().expected;
    },
    ours: {
      prepare: () => trials[++count % trials.length].ours.prepare?.(),
      run: () => current().ours.run(),
      answer: (result) => current().ours.answer?.(result) ?? result,
    },
  };
}

/** One row of the comparison with DAGitty for each kind of random graph. A tenth of the size has ten graphs. */
export function onRandomGraphs(
  name: string,
  faster: number,
  setUp: (random: Random, wiring: Wiring, size: number) => Trial,
  { size: full = 10_000, growth }: Partial<Row> = {},
): Row[] {
  return WIRINGS.map((wiring) => ({
    name: `engine: ${name}, ${wiring}`,
    table: 'peers',
    target: { faster },
    size: full,
    growth,
    setUp: (random, size) =>
      size === full
        ? setUp(random, wiring, size)
        : inRotation(Array.from({ length: 10 }, () => setUp(random, wiring, size))),
  }));
}

/** The engine remembers what it has found about each graph object, so every timed run needs a new one. */
export const fresh = (graph: MixedGraph): MixedGraph => graph.withStatus(graph.status);

/** For a row whose text or answer grows with the square of its size. */
export const QUADRATIC = { time: 150, memory: 150 };
