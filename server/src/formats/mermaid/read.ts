/** Mermaid flowcharts, alone, in a document's fences or in DiagrammeR's call. */
import { edgeWithMarks, type EndMark } from '../../protocol/edges';
import type { EdgeData, NodeData } from '../../protocol/protocol';
import { kindOfDrawing } from '../import/drawn-graph';
import { stringEnd, unescaped } from '../import/embedded';
import { checkLimit, ImportError, inOrder, type ParsedFile, withAttributes } from '../import/reader';
import { countLines, Remarks } from '../import/text-cursor';
import { numbering, type ViewData } from '../view-data';
import { opensAsFlowchart, WRAPPER } from './detect';
import { type Flowchart, FlowchartParser, type Link } from './parser';
import { CIRCLE_LABEL } from './write';

export function readMermaid(text: string): ParsedFile {
  const remarks = new Remarks(text);
  const isWrapped = !opensAsFlowchart(text) && WRAPPER.test(text);
  const sources = isWrapped ? wrapped(text) : [{ body: text, line: 1 }];
  const charts = sources.filter(({ body }) => !isWrapped || opensAsFlowchart(body));
  if (charts.length === 0) throw new ImportError('none of its Mermaid diagrams is a `flowchart`');
  if (charts.length < sources.length) remarks.add('skipped the diagrams that are not flowcharts');
  let size = 0;
  const graphs = charts.map(({ body, line }) => {
    const graph = graphOf(new FlowchartParser(body, line).parse(), remarks);
    checkLimit('items', (size += graph.edges.length));
    return graph;
  });
  return { graphs, warnings: remarks.warnings() };
}

function wrapped(text: string): { body: string; line: number }[] {
  const sources = [];
  const opener = new RegExp(WRAPPER, 'gm');
  let [line, counted] = [1, 0];
  for (let match; (match = opener.exec(text));) {
    const [, fence, quote] = match;
    const start = opener.lastIndex;
    line += countLines(text, counted, start);
    counted = start;
    const closer = new RegExp(`^[ \\t]*${fence}`, 'gm');
    closer.lastIndex = start;
    const end = quote ? stringEnd(text, start, quote) : (closer.exec(text)?.index ?? -1);
    if (end < 0) throw new ImportError('the fence or string that holds the diagram is never closed', line);
    const body = text.slice(start, end);
    checkLimit('graphs', sources.push({ body: quote ? unescaped(body) : body, line }));
    opener.lastIndex = end + 1;
  }
  return sources;
}

function graphOf(chart: Flowchart, remarks: Remarks): ViewData {
  const drawn = [...chart.nodes].filter(([id]) => !chart.subgraphs.has(id));
  const labels = new Set(drawn.map(([id, { label }]) => label || id));
  // Our own export numbers its nodes, as other programs do.
  const byLabel = labels.size === drawn.length && drawn.every(([id]) => /^(?:n|id|node)?_?\d+$/.test(id));
  const nameOf = (id: string): string => (byLabel && chart.nodes.get(id)?.label) || id;

  const roles = new Map(drawn.map(([id]) => [id, [] as string[]]));
  for (const { id, name } of chart.classes) {
    const role = /^(unobserved|unmeasured|hidden)$/i.test(name) ? 'latent' : name.toLowerCase();
    if (inOrder([role]).length > 0 && roles.has(id)) roles.get(id)!.push(role);
    else
      remarks.add(
        "dropped the classes %s: only a node's class such as `latent` or `exposure` gives a role",
        name,
      );
  }
  for (const id of chart.dashed)
    if (roles.get(id)?.includes('latent') === false)
      remarks.add('read the dashed nodes %s as observed: if they are not, mark them `latent`', nameOf(id));
  const nodes = drawn.map(([id, { label }]): NodeData => {
    const attributes = new Map(label && label !== nameOf(id) ? [['label', label]] : []);
    return withAttributes({ name: nameOf(id), roles: inOrder(roles.get(id)!) }, attributes);
  });

  const members = new Map<string, string[]>();
  function nodesOf(id: string): string[] {
    if (!chart.subgraphs.has(id)) return [id];
    if (members.has(id)) return members.get(id)!;
    remarks.add('read a link at the subgraph %s as a link at each node in it', id);
    const found = new Set([id]);
    for (const each of found) for (const member of chart.subgraphs.get(each) ?? []) found.add(member);
    const inside = [...found].filter((each) => roles.has(each));
    if (inside.length === 0)
      throw new ImportError(`a link ends at the subgraph \`${id}\`, which holds no node`);
    return members.set(id, inside).get(id)!;
  }
  const edges: EdgeData[] = [];
  for (const link of chart.links) {
    if (link.line.startsWith('~')) continue;
    const [sources, targets] = [nodesOf(link.from), nodesOf(link.to)];
    checkLimit('edges', edges.length + sources.length * targets.length);
    for (const from of sources)
      for (const to of targets) edges.push(edgeOf({ ...link, from: nameOf(from), to: nameOf(to) }, remarks));
  }
  for (const id of chart.subgraphs.keys()) remarks.add('dropped the grouping into %s', id);
  const kind = kindOfDrawing(edges, numbering(nodes, edges), remarks);
  const direction = /^(LR|RL|[<>])$/i.test(chart.direction) && { direction: 'right' as const };
  return { name: chart.title, kind, ...direction, nodes, edges, experiments: [] };
}

const MARKS: Readonly<Record<string, EndMark | undefined>> = {
  '<': 'arrow',
  '>': 'arrow',
  x: 'arrow',
  o: 'circle',
};

function edgeOf({ from, to, line, label }: Link, remarks: Remarks): EdgeData {
  const [first, last] = [line[0], line.at(-1)!];
  const written = `${from} ${line} ${to}`;
  const isCircled = last === '>' && `${label} `.startsWith(`${CIRCLE_LABEL} `);
  const edge = edgeWithMarks(
    from,
    isCircled ? 'circle' : (MARKS[first] ?? 'tail'),
    MARKS[last] ?? 'tail',
    to,
  );
  const text = isCircled ? label.slice(CIRCLE_LABEL.length + 1) : label;
  const attributes = new Map(text ? [['label', text]] : []);
  if (first === 'x' || last === 'x') {
    if (edge.kind !== '->')
      throw new ImportError(`\`${written}\` has no causal reading: write \`<-->\`, or a link each way`);
    attributes.set('sign', '-');
    remarks.add(
      'read the cross of %s as an arrow that inhibits: delete the edge if it means "no effect"',
      written,
    );
  }
  if (MARKS[first] && MARKS[first] !== MARKS[last])
    remarks.add('read both ends of %s as they are written, though Mermaid does not draw the first', written);
  if (line.includes('.') && edge.kind !== '<->')
    remarks.add('read dotted links such as %s like solid ones: write `<->` for hidden confounding', written);
  return withAttributes(edge, attributes);
}
