// The loops over the rows of a design. V8 runs a loop over fixed arrays nearly three times as fast as one over its
// arguments, so rows are copied into these, a chunk at a time. No function here pauses, so tests can share them.

/** For each row, a column of a block, and the row's values there and in the next column. Two at once halve the time. */
export interface Layer {
  readonly at: Uint16Array;
  readonly first: Float32Array;
  readonly second: Float32Array;
}

/** A layer whose block starts at column `offset` of a design. */
export interface Placed extends Layer {
  readonly offset: number;
  readonly size: number;
}

/** Sums over the values v of a vector: of v², of v⁴ and of v|v|. */
export interface Powers {
  squares: number;
  fourths: number;
  signedSquares: number;
}

export const CHUNK_ROWS = 8192;
const AT = new Uint16Array(CHUNK_ROWS);
const FIRST = new Float32Array(CHUNK_ROWS);
const SECOND = new Float32Array(CHUNK_ROWS);
const OTHER_AT = new Uint16Array(CHUNK_ROWS);
const OTHER_FIRST = new Float32Array(CHUNK_ROWS);
const OTHER_SECOND = new Float32Array(CHUNK_ROWS);
const VALUES = new Float64Array(CHUNK_ROWS);
/** Two numbers for each column of a design, or four for each pair of columns of two blocks. */
const TABLE = new Float64Array(2 ** 18);

function load(layer: Layer, start: number, end: number, at = AT, first = FIRST, second = SECOND): void {
  at.set(layer.at.subarray(start, end));
  first.set(layer.first.subarray(start, end));
  second.set(layer.second.subarray(start, end));
}

/** Leaves out the rows whose pair of columns is not among those that the table holds, from pair `skipped` on. */
function addChunkProducts(width: number, skipped: number, length: number): void {
  for (let i = 0; i < length; i++) {
    const pair = (Math.imul(AT[i], width) + OTHER_AT[i] - skipped) | 0;
    if (pair >>> 16 !== 0) continue;
    const cell = (pair & 0xffff) << 2;
    const x = FIRST[i];
    const y = SECOND[i];
    const u = OTHER_FIRST[i];
    const v = OTHER_SECOND[i];
    TABLE[cell] += x * u;
    TABLE[cell | 1] += x * v;
    TABLE[cell | 2] += y * u;
    TABLE[cell | 3] += y * v;
  }
}

export function addProducts(gram: Float64Array, size: number, later: Placed, earlier: Placed): void {
  // A layer meets itself only on the diagonal, so there a pair is named by twice its column.
  const isSame = later === earlier;
  const width = isSame ? 1 : earlier.size;
  const pairs = later.size * (isSame ? 2 : width);
  for (let skipped = 0; skipped < pairs; skipped += TABLE.length / 4) {
    const held = Math.min(pairs - skipped, TABLE.length / 4);
    TABLE.fill(0, 0, 4 * held);
    for (let start = 0; start < later.at.length; start += CHUNK_ROWS) {
      const end = Math.min(start + CHUNK_ROWS, later.at.length);
      load(earlier, start, end, OTHER_AT, OTHER_FIRST, OTHER_SECOND);
      load(later, start, end);
      addChunkProducts(width, skipped, end - start);
    }
    for (let cell = 0; cell < 4 * held; cell++) {
      if (TABLE[cell] === 0) continue;
      const pair = skipped + (cell >> 2);
      const row = later.offset + (isSame ? pair >> 1 : Math.floor(pair / width)) + ((cell >> 1) & 1);
      gram[row * size + earlier.offset + (isSame ? pair >> 1 : pair % width) + (cell & 1)] += TABLE[cell];
    }
  }
}

function addChunkSums(offset: number, length: number): void {
  for (let i = 0; i < length; i++) {
    const cell = ((AT[i] + offset) & 0xffff) << 1;
    const value = VALUES[i];
    TABLE[cell] += FIRST[i] * value;
    TABLE[cell | 1] += SECOND[i] * value;
  }
}

/** Adds each column's product with `y`, over the rows from `from` and before `to`. */
export function addSums(
  sums: Float64Array,
  layers: readonly Placed[],
  y: Float64Array,
  from: number,
  to: number,
): void {
  TABLE.fill(0, 0, 2 * sums.length);
  for (let start = from; start < to; start += CHUNK_ROWS) {
    const end = Math.min(start + CHUNK_ROWS, to);
    VALUES.set(y.subarray(start, end));
    for (const layer of layers) {
      load(layer, start, end);
      addChunkSums(layer.offset, end - start);
    }
  }
  for (let i = 0; i < sums.length; i++) sums[i] += TABLE[2 * i] + (i > 0 ? TABLE[2 * i - 1] : 0);
}

function subtractChunkFit(offset: number, length: number): void {
  for (let i = 0; i < length; i++) {
    const column = (AT[i] + offset) & 0xffff;
    VALUES[i] -= FIRST[i] * TABLE[column] + SECOND[i] * TABLE[column + 1];
  }
}

function addChunkPowers(powers: Powers, length: number): void {
  let squares = 0;
  let fourths = 0;
  let signedSquares = 0;
  for (let i = 0; i < length; i++) {
    const value = VALUES[i];
    const square = value * value;
    squares += square;
    fourths += square * square;
    signedSquares += value * Math.abs(value);
  }
  powers.squares += squares;
  powers.fourths += fourths;
  powers.signedSquares += signedSquares;
}

/** Writes `y` less its fit into `rest`, on those rows, and adds the powers of what it wrote. */
export function subtractFit(
  { rest, powers }: { readonly rest: Float64Array; readonly powers: Powers },
  layers: readonly Placed[],
  coefficients: Float64Array,
  y: Float64Array,
  from: number,
  to: number,
): void {
  TABLE.set(coefficients);
  for (let start = from; start < to; start += CHUNK_ROWS) {
    const end = Math.min(start + CHUNK_ROWS, to);
    VALUES.set(y.subarray(start, end));
    for (const layer of layers) {
      load(layer, start, end);
      subtractChunkFit(layer.offset, end - start);
    }
    addChunkPowers(powers, end - start);
    rest.set(VALUES.subarray(0, end - start), start);
  }
}
