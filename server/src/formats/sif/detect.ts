import { isMutual, signOf } from '../shared/signs';

/** Cytoscape's and Pathway Commons' other relations, and those that we write. */
const RELATION =
  /^(?:pd|pr|rc|cr|pm|mp|(?:controls|catalysis|consumption|chemical|used)-[a-z-]+|(?:de)?phosphorylates|regulates|(?:bi)?directed|selection)$/i;

export const cellsOf = (line: string, separator: string | RegExp): string[] =>
  line
    .split(separator)
    .map((cell) => cell.trim())
    .filter(Boolean);

/** A matrix has numbers after its names, and a weighted edge list ends in one. */
export function isInteraction([from, relation, ...targets]: readonly string[]): boolean {
  if (targets.length === 0 || /\|/.test(relation)) return false;
  const isKnown = RELATION.test(relation) || isMutual(relation) || signOf(relation) !== undefined;
  const isName = (cell: string): boolean =>
    /\p{L}/u.test(cell) && !/^(?:NA|TRUE|FALSE|[\d.-]+e[-+]?\d+)$|[{}=;]|->/i.test(cell);
  return (
    isKnown &&
    (/\p{L}/u.test(relation)
      ? !targets.some((cell) => /^-?\d*\.\d+$/.test(cell))
      : [from, ...targets].every(isName))
  );
}

/** The first line is an interaction, so that there is no header, and so are most of the others. */
export function looksLikeSif(text: string): boolean {
  const start = text.slice(0, 20_000);
  const lines = start.split('\n').slice(0, start.length < text.length ? -1 : undefined);
  const separator = start.includes('\t') ? '\t' : /\s+/;
  const rows = lines
    .map((line) => cellsOf(line, separator))
    .filter((cells) => cells.length > 1 && cells[0][0] !== '#');
  return (
    rows.length > 0 &&
    isInteraction(rows[0]) &&
    // An edge list with no header may have the kind in the middle, and attributes after it.
    rows.every(
      (cells) =>
        cells.length > 2 &&
        !/^undirected$/i.test(cells[1]) &&
        (cells.length === 3 || !/directed$/i.test(cells[1])),
    ) &&
    rows.filter(isInteraction).length > rows.length / 2
  );
}
