import { writeSync } from 'node:fs';

const [LOCKED, DRAWN, LABEL_LENGTH, CELLS] = [0, 1, 2, 3];
const LONGEST_LABEL = 64;
const STANDARD_ERROR = 2;
const ERASE = '\r\x1b[K';

/** The terminal's last line, which two threads take turns to write. */
export class ProgressLine {
  private readonly cells: Int32Array;
  private readonly label: Buffer;

  constructor(readonly memory = new SharedArrayBuffer(4 * CELLS + LONGEST_LABEL)) {
    this.cells = new Int32Array(memory, 0, CELLS);
    this.label = Buffer.from(memory, 4 * CELLS);
  }

  /** With an empty label, nothing is drawn. */
  setLabel(label: string): void {
    this.whileErased(() => (this.cells[LABEL_LENGTH] = this.label.write(label)));
  }

  draw(seconds: number): void {
    this.locked(() => {
      const label = this.label.toString('ascii', 0, this.cells[LABEL_LENGTH]);
      if (label === '') return;
      writeSync(STANDARD_ERROR, `${ERASE}${label}... ${seconds} s`);
      this.cells[DRAWN] = 1;
    });
  }

  whileErased(action: () => unknown): void {
    this.locked(() => {
      if (Atomics.exchange(this.cells, DRAWN, 0) === 1) process.stderr.write(ERASE);
      action();
    });
  }

  private locked(action: () => void): void {
    while (Atomics.exchange(this.cells, LOCKED, 1) === 1) Atomics.wait(this.cells, LOCKED, 1);
    try {
      action();
    } finally {
      Atomics.store(this.cells, LOCKED, 0);
      Atomics.notify(this.cells, LOCKED);
    }
  }
}
