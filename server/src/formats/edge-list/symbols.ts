/** The databases of interactions give each protein an accession number and a symbol, and people know the symbol. */
import { headerKey } from './kinds';

/** The headers of the symbols, those of the numbers, and whether the rows are associations in no order. */
const TABLES: readonly (readonly [symbols: string, numbers: string, isUnordered: boolean])[] = [
  // OmniPath, and tables made like it
  ...['source target', 'from to', 'regulator target', 'tf target'].flatMap((ends) =>
    ['genesymbol', 'symbol'].map(
      (word) =>
        [
          ends.replace(/\w+/g, `$&${word}`),
          ends.replace(/\w+/g, '$&(gene|uniprot|ensembl|entrez)?(id)?'),
          false,
        ] as const,
    ),
  ),
  // SIGNOR
  ['entitya entityb', 'ida idb', false],
  // STRING's API, and its web page
  ['preferrednamea preferrednameb', 'stringida stringidb', true],
  ['node1 node2', 'node1stringid node2stringid', true],
  // BioGRID
  [
    'officialsymbolinteractora officialsymbolinteractorb',
    'entrezgeneinteractora entrezgeneinteractorb',
    true,
  ],
];

export interface SymbolColumns {
  readonly ends: readonly [from: number, to: number];
  /** For each end, the column that names a protein with no symbol. */
  readonly numbers: readonly number[];
  readonly isUnordered: boolean;
}

export function symbolColumns(cells: readonly string[]): SymbolColumns | undefined {
  const keys = cells.map(headerKey);
  for (const [symbols, ids, isUnordered] of TABLES) {
    const [from, to] = symbols.split(' ').map((word) => keys.indexOf(word));
    if (from < 0 || to < 0) continue;
    const numbers = ids.split(' ').map((word) => keys.findIndex((key) => new RegExp(`^${word}$`).test(key)));
    // Any table may have `node1` and `node2`.
    if (!numbers.includes(-1) || symbols !== 'node1 node2') return { ends: [from, to], numbers, isUnordered };
  }
  return undefined;
}
