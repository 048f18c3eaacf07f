import { writeRows } from '../json/write';
import { toPropertyGraph, type WrittenValues } from '../shared/property-graph';
import { numbering, type ViewData, type Warn } from '../view-data';

/** With `edges`, which NetworkX reads by default since 3.6. */
export function writeNodeLink(view: ViewData, warn: Warn): string {
  const { values, nodes, links } = toPropertyGraph('Node-link JSON', view, warn);
  const { names, from, to } = numbering(view.nodes, view.edges);
  const pairs = Float64Array.from(from, (source, i) => source * names.length + to[i]).sort();
  return writeRows({
    directed: true,
    multigraph: pairs.some((pair, i) => pair === pairs[i - 1]),
    graph: Object.fromEntries(values),
    nodes: nodes.map(({ id, values }) => withValues({ id }, values)),
    edges: links.map(({ source, target, values }) => withValues({ source, target }, values)),
  });
}

const withValues = (fields: object, values: WrittenValues): object =>
  values.size === 0 ? fields : { ...fields, ...Object.fromEntries(values) };
