/** The databases of interactions give each protein an accession number and a symbol, and people know the symbol. */
import { headerKey } from './kinds';

/** OmniPath's, SIGNOR's, STRING's and BioGRID's headers. */
const SYMBOLS = [
  ['sourcegenesymbol', 'targetgenesymbol'],
  ['entitya', 'entityb'],
  ['preferrednamea', 'preferrednameb'],
  ['officialsymbolinteractora', 'officialsymbolinteractorb'],
];

export function symbolEnds(cells: readonly string[]): readonly [number, number] | undefined {
  const keys = cells.map(headerKey);
  const pair = SYMBOLS.find((words) => words.every((word) => keys.includes(word)));
  return pair && [keys.indexOf(pair[0]), keys.indexOf(pair[1])];
}

/** STRING and BioGRID list associations, in no order. */
export const isUnordered = (key: string): boolean => /^(preferredname|officialsymbol)/.test(key);
