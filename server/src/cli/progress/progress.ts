// The work never gives up the main thread, so a second thread draws the line.
import { watchSteps } from '../../base/job';
import { join } from 'node:path';
import threads from 'node:worker_threads';
import { ProgressLine } from './line';

/** Starting the thread takes as long as checking a small file, so it waits until the work proves longer. */
const PATIENCE_MS = 200;

let line: ProgressLine | undefined;
let began: number | undefined;
let drawing = false;

/** Call it before long work that is not a stepwise search, such as parsing a large file or laying out a picture. */
export function expectLongWork(): void {
  if (!line || drawing) return;
  drawing = true;
  const workerData = { memory: line.memory, began };
  new threads.Worker(join(__dirname, 'progress.js'), { workerData, execArgv: [] })
    .on('error', () => {})
    .unref();
}

function noticeLongWork(): void {
  if (!drawing && Date.now() - began! > PATIENCE_MS) expectLongWork();
}

/** Says what is being done, if that takes long and standard error is a terminal. `label` is short and in ASCII. */
export async function withProgress<Result>(
  label: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return work();
  began ??= Date.now();
  line ??= new ProgressLine();
  line.setLabel(label.slice(0, Math.max(1, (process.stderr.columns || 80) - 12)));
  watchSteps(noticeLongWork);
  noticeLongWork();
  try {
    return await work();
  } finally {
    line.setLabel('');
  }
}

/** All output goes through this, so that none lands on the progress line. */
export function write(stream: NodeJS.WriteStream, text: string | Uint8Array): void {
  if (line) line.whileErased(() => stream.write(text));
  else stream.write(text);
}
