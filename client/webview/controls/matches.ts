export interface Findable {
  readonly name: string;
  readonly label?: string;
}

/** Case, accents, spaces and punctuation are forgotten, so that `il6` finds `IL-6`. */
const bare = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The names whose name or label matches, the best first. Letters may be left out where nothing matches better. */
export function matchesOf(query: string, nodes: readonly Findable[]): string[] {
  const [typed, wanted] = [query.trim(), bare(query)];
  if (!typed) return [];
  const tests: ((text: string) => boolean)[] = wanted
    ? [(text) => bare(text).startsWith(wanted), (text) => bare(text).includes(wanted)]
    : [(text) => text.includes(typed)];
  const shortestFirst = nodes.toSorted((a, b) => a.name.length - b.name.length);
  const passing = (test: (text: string) => boolean): string[] =>
    shortestFirst.filter(({ name, label }) => test(name) || (label && test(label))).map(({ name }) => name);
  const found = [...new Set([(text: string) => text === typed, ...tests].flatMap(passing))];
  return found.length > 0 || !wanted ? found : passing((text) => hasInOrder(bare(text), wanted));
}

function hasInOrder(text: string, letters: string): boolean {
  let next = 0;
  return Array.from(letters).every((letter) => (next = text.indexOf(letter, next) + 1) > 0);
}
