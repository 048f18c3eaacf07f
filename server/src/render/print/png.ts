import { initWasm, Resvg } from '@resvg/resvg-wasm';
import wasm from '@resvg/resvg-wasm/index_bg.wasm' with { type: 'bytes' };
import { DEFAULT_DPI, largestScale, PIXELS_PER_INCH, sizeOfSvg } from '../svg/size';
import { FONTS, inOurFonts, TEXT_FAMILY } from './fonts';

let started: Promise<void> | undefined;

/** Throws a `RangeError`, with a message for the user, if the image would be too large at the `dpi` asked for. */
export async function pngOf(svg: string, warn: (message: string) => void, dpi?: number): Promise<Uint8Array> {
  const { width, height } = sizeOfSvg(svg);
  const most = Math.floor(largestScale(width, height) * PIXELS_PER_INCH);
  if (most < (dpi ?? 1))
    throw new RangeError(
      `A PNG of this figure can have at most ${most} dots an inch. A PDF has no such limit.`,
    );
  const used = dpi ?? Math.min(DEFAULT_DPI, most);
  if (used < (dpi ?? DEFAULT_DPI)) warn(`The figure is large, so the PNG has only ${used} dots an inch`);

  await (started ??= initWasm(wasm));
  const renderer = new Resvg(inOurFonts(svg, warn), {
    fitTo: { mode: 'zoom', value: used / PIXELS_PER_INCH },
    background: 'white',
    font: { fontBuffers: Object.values(FONTS), defaultFontFamily: TEXT_FAMILY, sansSerifFamily: TEXT_FAMILY },
  });
  const image = renderer.render();
  try {
    return withResolution(image.asPng(), used);
  } finally {
    image.free();
    renderer.free();
  }
}

/** The signature and the IHDR chunk. */
const HEADER_BYTES = 33;
const INCHES_PER_METRE = 1 / 0.0254;

/** Adds the pHYs chunk, from which a word processor or a journal's checks take the printed size. */
function withResolution(png: Uint8Array, dpi: number): Uint8Array {
  const chunk = new Uint8Array(21);
  const fields = new DataView(chunk.buffer);
  fields.setUint32(0, 9);
  chunk.set(new TextEncoder().encode('pHYs'), 4);
  for (const offset of [8, 12]) fields.setUint32(offset, Math.round(dpi * INCHES_PER_METRE));
  fields.setUint8(16, 1);
  fields.setUint32(17, crc32(chunk.subarray(4, 17)));
  const result = new Uint8Array(png.length + chunk.length);
  result.set(png.subarray(0, HEADER_BYTES));
  result.set(chunk, HEADER_BYTES);
  result.set(png.subarray(HEADER_BYTES), HEADER_BYTES + chunk.length);
  return result;
}

function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}
