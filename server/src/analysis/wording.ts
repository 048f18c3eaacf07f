// Small pieces of English that messages share.
import { formatName } from '../syntax/text/names';

export const plural = (count: number, noun: string): string =>
  `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : 's'}`;

/** `a, b, c`, or `a, b, +3 more` for a list longer than `most`. */
export function listed(items: readonly string[], most = 8): string {
  if (items.length <= most) return items.join(', ');
  return `${items.slice(0, most - 1).join(', ')}, +${items.length - most + 1} more`;
}

export const setText = (names: readonly string[]): string => `{${names.map(formatName).join(', ')}}`;

export const assumptionNotes = (assumptions: readonly string[]): string[] =>
  assumptions.map((assumption) => `This assumes that ${assumption}.`);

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
