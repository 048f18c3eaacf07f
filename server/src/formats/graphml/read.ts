/** GraphML, as NetworkX, igraph, Cytoscape and yEd write it. The parser expands no entity and fetches nothing. */
import sax from 'sax';
import { checkLimit, ImportError, type ParsedFile } from '../import/reader';
import { Remarks } from '../import/text-cursor';
import { fromPropertyGraph, type PropertyGraph, type Values } from '../shared/property-graph';

interface Element {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly line: number;
  readonly children: Element[];
  text: string;
}

function parseXml(text: string): Element {
  const parser = sax.parser(true);
  const open: Element[] = [{ name: '', attributes: {}, line: 1, children: [], text: '' }];
  const counts = { graphs: 0, nodes: 0, edges: 0 };
  parser.onerror = ({ message }: Error): never => {
    throw new ImportError(`it is not valid XML: ${message.split('\n')[0].toLowerCase()}`, parser.line + 1);
  };
  parser.onopentag = (tag: { name: string; attributes: unknown }): void => {
    const name = tag.name.slice(tag.name.indexOf(':') + 1);
    if (name === 'node' || name === 'edge' || name === 'graph') checkLimit(`${name}s`, ++counts[`${name}s`]);
    const attributes = tag.attributes as Element['attributes'];
    const element = { name, attributes, line: parser.line + 1, children: [], text: '' };
    open.at(-1)!.children.push(element);
    checkLimit('nesting', open.push(element));
  };
  parser.onclosetag = (): void => void open.pop();
  parser.ontext = parser.oncdata = (part: string): void => void (open.at(-1)!.text += part);
  parser.write(text).close();
  return open[0];
}

const within = ({ children }: Element, name: string): Element[] =>
  children.filter((each) => each.name === name);
const below = ({ children }: Element, name: string): Element[] =>
  children.flatMap((each) => (each.name === name ? [each] : below(each, name)));

function required({ name, attributes, line }: Element, key: string): string {
  const value = attributes[key];
  if (value === undefined) throw new ImportError(`this <${name}> has no \`${key}\``, line);
  return value;
}

export function readGraphml(text: string): ParsedFile {
  const root = within(parseXml(text), 'graphml').at(0);
  if (!root) throw new ImportError('found no <graphml>, so this is not GraphML');
  const remarks = new Remarks(text);
  const keys = new Map(within(root, 'key').map((key) => [required(key, 'id'), key]));
  const titleOf = (id: string): string => keys.get(id)?.attributes['attr.name'] ?? id;
  const defaults = [...keys].flatMap(([id, key]) =>
    within(key, 'default')
      .filter(({ text }) => text.trim() !== '')
      .map(({ text }) => ({ scope: key.attributes.for ?? 'all', title: titleOf(id), text })),
  );
  let size = 0;

  function valuesOf(element: Element): Values {
    const values: Values = new Map();
    for (const { scope, title, text } of defaults) {
      checkLimit('expanded', (size += title.length + text.length + 10));
      if (scope === element.name || scope === 'all') values.set(title, text);
    }
    for (const data of within(element, 'data')) {
      const id = required(data, 'key');
      if (data.children.length === 0) {
        if (data.text !== '' || !keys.get(id)?.attributes['yfiles.type']) values.set(titleOf(id), data.text);
        continue;
      }
      // yEd keeps what it draws in elements of its own.
      const label = ['NodeLabel', 'EdgeLabel']
        .flatMap((name) => below(data, name))
        .find(({ text }) => text.trim());
      if (label) values.set('label', label.text.trim());
    }
    return values;
  }

  function gather(element: Element, graph: PropertyGraph): PropertyGraph {
    const hyperedge = within(element, 'hyperedge').at(0);
    if (hyperedge)
      throw new ImportError('a causal graph has no hyperedges: write an edge for each pair', hyperedge.line);
    for (const node of within(element, 'node')) {
      const [id, values, inner] = [required(node, 'id'), valuesOf(node), within(node, 'graph')];
      if (inner.length === 0 || joined.has(id)) graph.nodes.push({ id, values });
      else remarks.add('dropped the grouping into %s', values.get('label') ?? id);
      for (const each of inner) gather(each, graph);
    }
    for (const edge of within(element, 'edge')) {
      const [source, target, values] = [required(edge, 'source'), required(edge, 'target'), valuesOf(edge)];
      const stated = edge.attributes.directed;
      const directed = stated ? /^(true|1)$/i.test(stated) : element.attributes.edgedefault !== 'undirected';
      // yEd calls every edge directed, whatever it draws.
      const arrows = below(edge, 'Arrows').at(0)?.attributes;
      const [back, forth] = arrows
        ? [arrows.source, arrows.target].map((end = 'none') => end !== 'none')
        : [false, directed];
      if (back && forth) values.set('cgraph_kind', '<->');
      const isBack = back && !forth;
      if (arrows?.[isBack ? 'source' : 'target'] === 't_shape') values.set('sign', '-');
      graph.links.push({
        ...(isBack ? { source: target, target: source } : { source, target }),
        directed: back || forth,
        values,
      });
    }
    return graph;
  }

  const joined = new Set(
    below(root, 'edge').flatMap(({ attributes }) => [attributes.source, attributes.target]),
  );
  const graphs = within(root, 'graph').map((graph) =>
    fromPropertyGraph(gather(graph, { values: valuesOf(graph), nodes: [], links: [] }), remarks),
  );
  return { graphs, warnings: remarks.warnings() };
}
