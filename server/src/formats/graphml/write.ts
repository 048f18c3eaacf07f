import { toPropertyGraph, type WrittenValues } from '../shared/property-graph';
import { renameFor } from '../shared/renaming';
import type { ViewData, Warn } from '../view-data';

/** What XML cannot hold, even escaped. */
const FORBIDDEN = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const repair = (text: string): string => text.replace(FORBIDDEN, '_');

export function writeGraphml(view: ViewData, warn: Warn): string {
  const graph = toPropertyGraph('GraphML', view, warn);
  const nameOf = renameFor('GraphML', view.nodes, repair, warn);
  const altered = new Set<string>();
  const escaped = (text: string): string => {
    if (repair(text) !== text) altered.add(text);
    return repair(text).replace(/[&<>"\t\n\r]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  };
  const ids = new Map<string, string>();
  const keys: string[] = [];
  const data = (scope: string, values: WrittenValues): string =>
    Array.from(values, ([title, value]) => {
      const key = `for="${scope}" attr.name="${escaped(title)}"`;
      if (!ids.has(key)) {
        ids.set(key, `d${ids.size}`);
        keys.push(`  <key id="${ids.get(key)}" ${key} attr.type="string"/>`);
      }
      return `<data key="${ids.get(key)}">${escaped(value)}</data>`;
    }).join('');
  const end = (name: string): string => escaped(nameOf(name));
  const body = [
    data('graph', graph.values),
    ...graph.nodes.map(({ id, values }) => `<node id="${end(id)}">${data('node', values)}</node>`),
    ...graph.links.map(
      ({ source, target, values }) =>
        `<edge source="${end(source)}" target="${end(target)}">${data('edge', values)}</edge>`,
    ),
  ];
  if (altered.size > 0)
    warn('GraphML holds no control characters, so those in attributes are written as `_`.');
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">',
    ...keys,
    '  <graph edgedefault="directed">',
    ...body.map((line) => `    ${line}`),
    '  </graph>',
    '</graphml>\n',
  ].join('\n');
}
