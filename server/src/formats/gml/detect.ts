import { opening } from '../shared/opening';

export const looksLikeGml = (text: string): boolean =>
  /^(?:\w+\s+(?:"[^"]*"|[\d.]+)\s+)*graph\s*\[\s*(?:\w+\s+[^\s=,\]]|(?:node|edge)\s*\[|#)/.test(
    opening(text),
  );
