// How sets, paths and separations are written.
import { listed } from '../base/wording';
import { formatName } from '../syntax/text/names';

export const setText = (names: readonly string[]): string => `{${names.map(formatName).join(', ')}}`;

export const SELECTION_NOTE = 'The selection nodes are conditioned on as well.';

/** The pieces of a path, with the middle of a long one left out. */
export function abridge(hops: readonly string[]): string {
  if (hops.length <= 14) return hops.join(' ');
  return [...hops.slice(0, 6), `… (${hops.length - 12} more)`, ...hops.slice(-6)].join(' ');
}

/** `a ⊥ b | c`, for reading. */
export const independence = (a: string, b: string, given: readonly string[]): string =>
  `${a} ⊥ ${b}${given.length > 0 ? ` | ${listed(given)}` : ''}`;

/** `a _||_ b | c`, whole, for pasting. */
export const separationClaim = (a: string, b: string, given: readonly string[]): string =>
  `${a} _||_ ${b}${given.length > 0 ? ` | ${given.join(', ')}` : ''}`;
