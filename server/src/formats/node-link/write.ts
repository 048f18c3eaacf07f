import { writeRows } from '../json/write';
import { toPropertyGraph } from '../shared/property-graph';
import type { ViewData, Warn } from '../view-data';

/** With `edges`, which NetworkX reads by default since 3.6. */
export function writeNodeLink(view: ViewData, warn: Warn): string {
  const { values, nodes, links } = toPropertyGraph('Node-link JSON', view, warn);
  return writeRows({
    directed: true,
    multigraph: new Set(links.map(({ source, target }) => `${source}\n${target}`)).size < links.length,
    graph: Object.fromEntries(values),
    nodes: nodes.map(({ id, values }) => ({ id, ...Object.fromEntries(values) })),
    edges: links.map(({ source, target, values }) => ({ source, target, ...Object.fromEntries(values) })),
  });
}
