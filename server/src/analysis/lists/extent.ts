/** How many items a list gives unasked. Members and separators can be exponentially many. */
const MOST_ITEMS = 1000;
/** Each member is a whole graph, so their nodes and edges are counted too. */
const MOST_MEMBER_PARTS = 200_000;

export function defaultLimit(name: string, { size, edgeCount }: { size: number; edgeCount: number }): number {
  return name === 'members'
    ? Math.min(MOST_ITEMS, Math.ceil(MOST_MEMBER_PARTS / (size + edgeCount)))
    : MOST_ITEMS;
}

/** A sentence on how much of a list was given, unless its items speak for themselves. */
export function describeExtent(
  name: string,
  shown: number,
  complete: boolean,
  count?: string | bigint,
): string | undefined {
  if (!complete) return `The list is cut short after ${shown}${count === undefined ? '' : ` of ${count}`}.`;
  if (shown === 0) return `There are no ${name}.`;
  return count === undefined ? undefined : `${count} in all.`;
}
