import type { Model } from '../model';

/** Gives `base`, then `base2`, `base3`, …, without those that are taken in any letter case. */
export function freeNames(base: string, names: Iterable<string>): () => string {
  const taken = new Set(Array.from(names, (name) => name.toLowerCase()));
  let count = 0;
  return () => {
    for (;;) {
      const name = ++count === 1 ? base : `${base}${/\d$/.test(base) ? '_' : ''}${count}`;
      if (!taken.has(name.toLowerCase())) return name;
    }
  };
}

export function* blockNames({ graphs, settings }: Model): Iterable<string> {
  for (const { name } of [...graphs, ...settings]) yield name;
}

/** Nodes and experiments, which a claim names alike. */
export function* termNames({ graphs, settings, underLists, experiments }: Model): Iterable<string> {
  for (const { structure } of graphs) yield* structure.names;
  for (const owner of [{ experiments }, ...graphs, ...settings, ...underLists])
    for (const { alias } of owner.experiments) if (alias) yield alias.name;
}
