import threads from 'node:worker_threads';
import { ProgressLine } from './line';

const { memory, began } = threads.workerData as { memory: SharedArrayBuffer; began: number };
const line = new ProgressLine(memory);

setInterval(() => {
  const seconds = Math.floor((Date.now() - began) / 1000);
  if (seconds > 0) line.draw(seconds);
}, 100);
