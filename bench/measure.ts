import { isDeepStrictEqual } from 'node:util';
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { Random } from '../test/support/random';
import { loadDagitty } from './dagitty';
import type { Row, Task, Trial } from './row';

const ROUNDS = 5;
const ROUND_MS = 30;
/** A task gets no further round once it has had this long. */
const ENOUGH_MS = 1200;

export interface Figures {
  readonly ms: number;
  readonly megabytes?: number;
  readonly dagittyMs?: number;
  readonly nodeMs?: number;
  readonly inherentMs?: number;
}

export type Measurement =
  | { readonly kind: 'measured'; readonly full: Figures; readonly tenth?: Figures }
  | { readonly kind: 'skipped' | 'failed'; readonly reason: string };

class Timing {
  private readonly times: number[] = [];
  private total = 0;
  private result: unknown;

  constructor(
    private readonly task: Task,
    private readonly runs: number | undefined,
  ) {}

  /** Does one round's share of the runs. */
  async takeTurn(round: number): Promise<void> {
    if (this.runs) while (this.times.length < (this.runs * (round + 1)) / ROUNDS) await this.runOnce();
    else if (this.total < ENOUGH_MS)
      for (const until = this.total + ROUND_MS; this.total < until;) await this.runOnce();
  }

  private async runOnce(): Promise<void> {
    const begun = performance.now();
    this.result = undefined;
    await this.task.prepare?.();
    const start = performance.now();
    const result = this.task.run();
    this.result = result instanceof Promise ? await result : result;
    const end = performance.now();
    this.times.push(this.task.time?.(this.result) ?? end - start);
    this.total += end - begun;
  }

  at(percentile: number): number {
    return this.times.toSorted((a, b) => a - b)[Math.ceil((this.times.length * percentile) / 100) - 1];
  }

  answer(): unknown {
    return this.task.answer ? this.task.answer(this.result) : this.result;
  }
}

/** How far the heap and the typed arrays rise in one run. */
async function peakMegabytes(task: Task): Promise<number> {
  const inUse = (heap = getHeapStatistics()): number => heap.used_heap_size + heap.external_memory;
  await task.prepare?.();
  // The second collection waits for the first to free its typed arrays.
  for (let i = 0; i < 2; i++) gc!();
  const profiler = new GCProfiler();
  profiler.start();
  const before = inUse();
  await task.run();
  const peak = [inUse(), ...profiler.stop().statistics.map(({ beforeGC }) => beforeGC.heapStatistics)]
    .map((heap) => (typeof heap === 'number' ? heap : heap.usedHeapSize + heap.externalMemory))
    .reduce((a, b) => Math.max(a, b));
  return (peak - before) / 1e6;
}

/** One reading in six or so is 0.2 MB too low, so a small rise is the median of five. */
async function megabytesOf(task: Task): Promise<number> {
  const readings = [await peakMegabytes(task)];
  while (readings[0] < 2 && readings.length < 5) readings.push(await peakMegabytes(task));
  return readings.sort((a, b) => a - b)[readings.length >> 1];
}

function checkAnswer(answer: unknown, expected: unknown): void {
  if (expected === undefined || isDeepStrictEqual(answer, expected)) return;
  const shown = (value: unknown): string => String(JSON.stringify(value)).slice(0, 200);
  throw new Error(`wrong answer: ${shown(answer)}, not ${shown(expected)}`);
}

/** The first trial is at the full size, and any second one at a tenth of it. */
async function figuresOf(trials: readonly Trial[], percentile = 50): Promise<Figures[]> {
  const [full] = trials;
  if (full.expected === undefined && !full.peer) throw new Error('the row checks no answer');
  const dagitty = full.peer && loadDagitty();
  const ours = trials.map((trial) => new Timing(trial.ours, trial.runs));
  const inherent = trials.map((trial) => trial.inherent && new Timing(trial.inherent, trial.runs));
  const [peer, node] = [dagitty && full.peer!(dagitty), full.node].map(
    (task) => task && new Timing(task, full.runs),
  );
  // Taking turns, the tasks are slowed alike by a busy spell on the machine, and both sizes run code as well compiled.
  for (let round = 0; round < ROUNDS; round++)
    for (const timing of [...ours.toReversed(), ...inherent, peer, node]) await timing?.takeTurn(round);

  const figures: Figures[] = [];
  for (const [i, trial] of trials.entries()) {
    const others = i === 0 ? { peer, node } : {};
    checkAnswer(await ours[i].answer(), trial.expected ?? (await others.peer?.answer()));
    const each = (timing?: Timing, at = 50) => timing && timing.at(at) / (trial.operations ?? 1);
    figures.push({
      ms: each(ours[i], percentile),
      dagittyMs: each(others.peer),
      nodeMs: each(others.node),
      inherentMs: each(inherent[i]),
      megabytes: await (trial.memory ? trial.memory() : megabytesOf(trial.ours)),
    });
  }
  return figures;
}

export async function measure(row: Row, seed: number): Promise<Measurement> {
  const trials: Trial[] = [];
  try {
    for (const size of row.size ? [row.size, row.size / 10] : [0])
      trials.push(await row.setUp(new Random(seed), size));
    const [full, tenth] = await figuresOf(trials, row.percentile);
    return { kind: 'measured', full, tenth };
  } catch (error) {
    return { kind: 'failed', reason: String(error.message ?? error) };
  } finally {
    for (const trial of trials) await trial.close?.();
  }
}
