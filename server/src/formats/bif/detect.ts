import { opening } from '../shared/opening';

/** Any text may stand before the first block. */
export function looksLikeBif(text: string): boolean {
  const start = opening(text);
  return (
    /^[ \t]*(?:network|variable)\b[^{}\n]{0,1000}(?:\n[ \t]*)?\{/m.test(start) &&
    /[{;]\s*(?:\/\/.{0,200}\n\s*)?type\s+discrete|\{\s*property\s/.test(start)
  );
}
