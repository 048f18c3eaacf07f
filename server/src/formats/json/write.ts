import type { ViewData } from '../view-data';

export const writeJson = ({ name, kind, direction, nodes, edges, experiments, notes }: ViewData): string =>
  writeRows({
    version: 1,
    name,
    kind,
    ...(direction && { direction }),
    nodes,
    edges,
    experiments,
    ...(notes && { notes }),
  });

/** JSON with one item of a list on each line, so that it reads well in a diff. */
export function writeRows(object: object): string {
  const fields = Object.entries(object).map(
    ([key, value]) => `  "${key}": ${Array.isArray(value) ? rows(value) : JSON.stringify(value)}`,
  );
  return `{\n${fields.join(',\n')}\n}\n`;
}

const rows = (items: readonly unknown[]): string =>
  items.length === 0 ? '[]' : `[\n    ${items.map((item) => JSON.stringify(item)).join(',\n    ')}\n  ]`;
