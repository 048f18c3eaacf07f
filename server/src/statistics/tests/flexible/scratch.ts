// Vectors that one test borrows and the next uses again. A new large array costs more than a pass over it.
import { memo } from '../../../base/memo';
import type { Sample } from '../../sample';

const MOST_SPARES = 4;
const sparesOf = memo<Sample, ArrayBufferLike[]>(() => []);

export class Scratch {
  private readonly taken: ArrayBufferLike[] = [];

  constructor(private readonly sample: Sample) {}

  /** It holds whatever its last user left. */
  readonly take = (length: number): Float64Array => {
    const buffer = sparesOf(this.sample).pop() ?? new Float64Array(this.sample.rows).buffer;
    this.taken.push(buffer);
    return new Float64Array(buffer, 0, length);
  };

  /** No vector that was taken may be read after this. */
  release(): void {
    const spares = sparesOf(this.sample);
    spares.push(...this.taken.splice(0).slice(0, MOST_SPARES - spares.length));
  }
}
