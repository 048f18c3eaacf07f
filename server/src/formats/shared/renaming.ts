import type { NodeData } from '../../protocol/protocol';

/** Gives each name back if it is free, and otherwise with `_2`, `_3`, … */
export function namer(names: Iterable<string>): (wanted: string) => string {
  const taken = new Set(names);
  const counts = new Map<string, number>();
  return (wanted) => {
    let [name, count] = [wanted, counts.get(wanted) ?? 1];
    while (taken.has(name)) name = `${wanted}_${++count}`;
    counts.set(wanted, count);
    taken.add(name);
    return name;
  };
}

/** Gives each node a name that a format can hold, distinct from all others, and reports each change. */
export function renameFor(
  format: string,
  nodes: readonly NodeData[],
  repair: (name: string) => string,
  warn: (message: string) => void,
): (name: string) => string {
  const free = namer(nodes.map(({ name }) => name));
  const renamed = new Map<string, string>();
  for (const { name } of nodes) {
    const stem = repair(name);
    if (stem === name) continue;
    const fresh = free(stem);
    renamed.set(name, fresh);
    warn(
      `${format} cannot hold the name ${JSON.stringify(name)}, which is written as ${JSON.stringify(fresh)}.`,
    );
  }
  return (name) => renamed.get(name) ?? name;
}
