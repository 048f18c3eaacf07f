// Small pieces of English that messages share.

export const plural = (count: number, noun: string): string =>
  `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : 's'}`;

/** Adds a capital and a full stop. The clause must start with a word of ours: names are case-sensitive. */
export const sentence = (clause: string): string => `${clause[0].toUpperCase()}${clause.slice(1)}.`;

/** The items that a list of at most `most` entries shows, where the last entry may count the rest. */
export function shortened<Item>(
  items: ArrayLike<Item>,
  most: number,
  count = items.length,
): { shown: Item[]; more?: string } {
  const length = count > most ? most - 1 : count;
  const shown = Array.from({ length }, (_, i) => items[i]);
  return length < count ? { shown, more: `+${count - length} more` } : { shown };
}

/** `a, b, c`, or `a, b, +3 more` for a list longer than `most`. With `count`, the items are only the first ones. */
export function listed(items: readonly string[], most = 8, count = items.length): string {
  if (count <= most) return items.join(', ');
  const { shown, more } = shortened(items, most, count);
  return [...shown, more].join(', ');
}
