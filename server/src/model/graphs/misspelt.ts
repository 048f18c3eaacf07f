// A word that is written once, and is another node's name with an inner letter dropped, added or swapped.
// A changed letter or ending is not counted, as `height` and `weight`, or `score` and `scores`, are often both meant.

/** Larger graphs are written by programs. */
const MOST_NODES = 300;
/** Symbols such as `MAPK1` and `IL6R` differ by a letter on purpose. */
const WORD = /^\p{L}[\p{Ll}_ ]{4,}$/u;

function isSlipOf(one: string, other: string): boolean {
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  if (long.length - short.length > 1 || short[0] !== long[0] || short.at(-1) !== long.at(-1)) return false;
  let at = 0;
  while (at < short.length && short[at] === long[at]) at++;
  if (short.length < long.length) return short.slice(at) === long.slice(at + 1);
  const isSwap = at + 1 < short.length && short[at] === long[at + 1] && short[at + 1] === long[at];
  return isSwap && short.slice(at + 2) === long.slice(at + 2);
}

/** Pairs of nodes, the likely slip first. `mentions` gives each name in the graph's own block, as often as it stands there. */
export function* misspeltNodes(
  names: readonly string[],
  mentions: () => readonly string[],
  isInherited: (node: number) => boolean,
): Generator<[slip: number, meant: number]> {
  if (names.length > MOST_NODES) return;
  const words = [...names.keys()].filter((node) => WORD.test(names[node]));
  let counts: Map<string, number> | undefined;
  const countOf = (node: number): number => {
    if (!counts) {
      counts = new Map();
      for (const name of mentions()) counts.set(name, (counts.get(name) ?? 0) + 1);
    }
    return isInherited(node) ? Infinity : (counts.get(names[node]) ?? 0);
  };
  for (const node of words) {
    if (isInherited(node)) continue;
    const meant = words.find((other) => isSlipOf(names[node], names[other]));
    if (meant !== undefined && countOf(node) === 1 && (countOf(meant) > 1 || meant < node))
      yield [node, meant];
  }
}
