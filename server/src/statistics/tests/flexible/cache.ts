// Arrays that many tests share. They go with their sample, or earlier when all samples together hold too much.
import { keyText, memo, type Key } from '../../../base/memo';
import type { Search } from '../../../base/search';

/** What an entry costs besides its arrays. */
const OVERHEAD_BYTES = 1000;

interface Use {
  readonly shelf: WeakRef<Shelf>;
  readonly key: string;
  readonly bytes: number;
}
type Shelf = Map<string, { value: unknown; use: Use }>;

const shelfOf = memo<object, Shelf>(() => new Map());

/** Results that took a sort have a pool of their own, so that bulky and cheap ones do not push them out. */
const POOLS = {
  dear: { mostBytes: 130e6, heldBytes: 0, uses: new Set<Use>() },
  cheap: { mostBytes: 130e6, heldBytes: 0, uses: new Set<Use>() },
};
export type Cost = keyof typeof POOLS;

function bytesOf(value: unknown): number {
  if (ArrayBuffer.isView(value)) return value.byteLength;
  if (typeof value !== 'object' || value === null) return 0;
  return Object.values(value).reduce((sum: number, part) => sum + bytesOf(part), 0);
}

export function* remember<Value>(
  owner: object,
  name: Key,
  compute: () => Search<Value>,
  cost: Cost = 'cheap',
): Search<Value> {
  const pool = POOLS[cost];
  // The least recent first.
  const { uses } = pool;
  const shelf = shelfOf(owner);
  const key = keyText(name);
  if (!shelf.has(key)) {
    const value = yield* compute();
    // Another test may have finished the same work during a pause.
    if (!shelf.has(key)) {
      const use = { shelf: new WeakRef(shelf), key, bytes: OVERHEAD_BYTES + bytesOf(value) };
      shelf.set(key, { value, use });
      pool.heldBytes += use.bytes;
    }
  }
  const { value, use } = shelf.get(key)!;
  uses.delete(use);
  uses.add(use);
  for (const oldest of uses) {
    if (pool.heldBytes <= pool.mostBytes) break;
    uses.delete(oldest);
    oldest.shelf.deref()?.delete(oldest.key);
    pool.heldBytes -= oldest.bytes;
  }
  return value as Value;
}
