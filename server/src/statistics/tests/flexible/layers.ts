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

const CHUNK_ROWS = 2048;
const AT = new Uint16Array(CHUNK_ROWS);
const FIRST = new Float32Array(CHUNK_ROWS);
const SECOND = new Float32Array(CHUNK_ROWS);
const OTHER_AT = new Uint16Array(CHUNK_ROWS);
const OTHER_FIRST = new Float32Array(CHUNK_ROWS);
const OTHER_SECOND = new Float32Array(CHUNK_ROWS);
const VALUES = new Float64Array(CHUNK_ROWS);
/** A number for each column that `at` can name, and for the next. */
const BY_COLUMN = new Float64Array(2 ** 16 + 1);

/** Returns the number of rows in the chunk. */
function load(layer: Layer, start: number, at = AT, first = FIRST, second = SECOND): number {
  const end = Math.min(start + CHUNK_ROWS, layer.at.length);
  at.set(layer.at.subarray(start, end));
  first.set(layer.first.subarray(start, end));
  second.set(layer.second.subarray(start, end));
  return end - start;
}

function addChunkProducts(gram: Float64Array, size: number, corner: number, length: number): void {
  for (let i = 0; i < length; i++) {
    const above = (corner + Math.imul(AT[i], size) + OTHER_AT[i]) | 0;
    const below = (above + size) | 0;
    const x = FIRST[i];
    const y = SECOND[i];
    const u = OTHER_FIRST[i];
    const v = OTHER_SECOND[i];
    gram[above] += x * u;
    gram[(above + 1) | 0] += x * v;
    gram[below] += y * u;
    gram[(below + 1) | 0] += y * v;
  }
}

export function addProducts(gram: Float64Array, size: number, later: Placed, earlier: Placed): void {
  for (let start = 0; start < later.at.length; start += CHUNK_ROWS) {
    load(earlier, start, OTHER_AT, OTHER_FIRST, OTHER_SECOND);
    addChunkProducts(gram, size, later.offset * size + earlier.offset, load(later, start));
  }
}

function addChunkSums(length: number): void {
  for (let i = 0; i < length; i++) {
    const column = AT[i];
    const value = VALUES[i];
    BY_COLUMN[column] += FIRST[i] * value;
    BY_COLUMN[column + 1] += SECOND[i] * value;
  }
}

export function addSums(sums: Float64Array, layer: Placed, y: Float64Array): void {
  BY_COLUMN.set(sums.subarray(layer.offset, layer.offset + layer.size));
  for (let start = 0; start < y.length; start += CHUNK_ROWS) {
    VALUES.set(y.subarray(start, start + CHUNK_ROWS));
    addChunkSums(load(layer, start));
  }
  sums.set(BY_COLUMN.subarray(0, layer.size), layer.offset);
}

function subtractChunkFit(length: number): void {
  for (let i = 0; i < length; i++) {
    const column = AT[i];
    VALUES[i] -= FIRST[i] * BY_COLUMN[column] + SECOND[i] * BY_COLUMN[column + 1];
  }
}

/** Writes `y`, less the layer's part of the fit, into `rest`. */
export function subtractFit(
  rest: Float64Array,
  y: Float64Array,
  layer: Placed,
  coefficients: Float64Array,
): void {
  BY_COLUMN.set(coefficients.subarray(layer.offset, layer.offset + layer.size));
  for (let start = 0; start < y.length; start += CHUNK_ROWS) {
    const length = load(layer, start);
    VALUES.set(y.subarray(start, start + length));
    subtractChunkFit(length);
    rest.set(VALUES.subarray(0, length), start);
  }
}
