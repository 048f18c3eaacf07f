/** Tells the formats that have a syntax of their own, for an import and for a paste. It loads no reader. */
import { looksLikeBif } from './bif/detect';
import { looksLikeModelString } from './bnlearn/detect';
import { looksLikeDagitty } from './dagitty/detect';
import { looksLikeDot } from './dot/detect';
import { looksLikeGml } from './gml/detect';
import type { SourceName } from './import/sources';
import { looksLikeJson } from './json/detect';
import { looksLikeTetrad } from './tetrad/detect';

const DETECTORS: Partial<Record<SourceName, typeof looksLikeDagitty>> = {
  json: looksLikeJson,
  tetrad: looksLikeTetrad,
  gml: looksLikeGml,
  bif: looksLikeBif,
  dagitty: looksLikeDagitty,
  dot: looksLikeDot,
  bnlearn: looksLikeModelString,
};

/** The formats that the text fits, the most distinctive first. */
export const languagesOf = (text: string, options?: { mayBeOurs: boolean }): SourceName[] =>
  (Object.keys(DETECTORS) as SourceName[]).filter((name) => DETECTORS[name]!(text, options));
