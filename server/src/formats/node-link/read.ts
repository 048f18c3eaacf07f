/** NetworkX's node-link JSON, and d3's, whose links may count the nodes instead of naming them. */
import { checkLimit, ImportError, type ParsedFile } from '../import/reader';
import { Remarks } from '../import/text-cursor';
import { fields, type Fields, list, parseJson } from '../json/fields';
import { fromPropertyGraph, type Values } from '../shared/property-graph';

/** Our own JSON also has `nodes` and `edges`, but its edges have no `source`. */
export const isNodeLink = (root: Fields): boolean =>
  'nodes' in root &&
  ('links' in root ||
    ('edges' in root && 'multigraph' in root) ||
    (Array.isArray(root.edges) && 'source' in Object(root.edges[0])));

export const readNodeLink = (text: string): ParsedFile => nodeLinkGraph(fields(parseJson(text), 'the file'));

const textOf = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

const valuesOf = (item: Fields, skipped: readonly string[]): Values =>
  new Map(
    Object.entries(item)
      .filter(([key, value]) => value !== null && !skipped.includes(key))
      .map(([key, value]) => [key, key === 'pos' && Array.isArray(value) ? value.join(',') : textOf(value)]),
  );

export function nodeLinkGraph(root: Fields): ParsedFile {
  const remarks = new Remarks('');
  const linksKey = 'links' in root ? 'links' : 'edges';
  const [items, links] = ['nodes', linksKey].map((key) => list(root[key], key, fields));
  checkLimit('nodes', items.length);
  checkLimit('edges', links.length);
  const { directed = true } = root;
  if (typeof directed !== 'boolean') throw new ImportError('directed must be true or false');
  if (!('directed' in root) && links.length > 0)
    remarks.add(
      'the file does not say whether it is directed, so each link is read as an arrow from its source',
    );
  const hasNumbers = items.some(({ id }) => typeof id === 'number');
  const nodes = items.map((item, place) => ({
    id: textOf(item.id ?? item.name ?? place),
    values: valuesOf(item, ['id']),
  }));
  const ids = new Set(nodes.map(({ id }) => id));
  const idOf = (end: unknown, at: string): string => {
    if (end === undefined || end === null) throw new ImportError(`${at} is missing`);
    const isPlace =
      typeof end === 'number' && !hasNumbers && !(items[0]?.id !== undefined && ids.has(String(end)));
    if (isPlace) return nodes[end]?.id ?? String(end);
    // A d3 simulation puts the node itself in the link.
    return textOf(typeof end === 'object' && 'id' in end ? end.id : end);
  };
  const graph = fromPropertyGraph(
    {
      values: valuesOf(Object(root.graph) as Fields, []),
      nodes,
      links: links.map((link, place) => ({
        source: idOf(link.source, `${linksKey}[${place}].source`),
        target: idOf(link.target, `${linksKey}[${place}].target`),
        directed,
        values: valuesOf(link, ['source', 'target', 'key']),
      })),
    },
    remarks,
  );
  return { graphs: [graph], warnings: remarks.warnings() };
}
