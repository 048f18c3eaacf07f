import type { EdgeData, ExperimentData, NodeData } from '../protocol/protocol';
import { ROLE_WORDS } from '../syntax/keywords';
import { formatName, formatTarget, quote } from '../syntax/text/names';
import { coordinatesOf, isNumber } from '../syntax/text/position';
import { type NumberedView, type Numbering, numbering } from './view-data';
import { writtenKind } from './shared/block-kind';

/** A list of names longer than this goes on in another statement. */
const LIST_WIDTH = 80;

/** A block, and any layout, that read back as the same graph. An ω node becomes a plain node with a quoted name. */
export function writeCgraph(view: NumberedView): string {
  const { name, nodes, edges, experiments, notes = [], numbers = numbering(nodes, edges) } = view;
  const body = [
    edgeLines(edges, numbers),
    nodeLines(nodes.map(withoutLayout), numbers).concat(roleLines(nodes)),
    experiments.map(experimentLine),
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => `  ${lines.join('\n  ')}\n`);
  const comments = notes.map((note) => `// ${note}\n`).join('');
  return `${comments}${writtenKind(view)} ${formatName(name)} {\n${body.join('\n')}}\n${layoutBlock(view)}`;
}

/** What is not made of plain numbers stays an attribute. */
function layoutOf({ attributes }: NodeData): { pos?: string; tier?: string } {
  if (!attributes) return {};
  const { pos = '', tier = '' } = attributes;
  const coordinates = coordinatesOf(pos);
  return {
    ...(coordinates?.every(isNumber) && { pos: coordinates.join(', ') }),
    ...(isNumber(tier) && { tier }),
  };
}

function withoutLayout(node: NodeData): NodeData {
  if (!node.attributes) return node;
  const moved = layoutOf(node);
  const kept = Object.entries(node.attributes).filter(([key]) => !Object.hasOwn(moved, key));
  return { ...node, attributes: kept.length > 0 ? Object.fromEntries(kept) : undefined };
}

/** It names its graph, so that it leaves the others alone in a file that it is pasted into. */
function layoutBlock({ name, nodes, direction }: NumberedView): string {
  const tiers = new Map<string, string[]>();
  const positions: string[] = [];
  for (const node of nodes) {
    const { pos, tier } = layoutOf(node);
    if (pos) positions.push(`${formatName(node.name)} at ${pos}`);
    if (tier && !tiers.get(tier)?.push(formatName(node.name))) tiers.set(tier, [formatName(node.name)]);
  }
  const lines = direction ? [`direction ${direction}`] : [];
  for (const [tier, names] of [...tiers].sort(([a], [b]) => Number(a) - Number(b)))
    inRows(names, (row) => lines.push(`tier ${tier}: ${row}`));
  const all = lines.concat(positions);
  return all.length === 0 ? '' : `\nlayout ${formatName(name)} {\n  ${all.join('\n  ')}\n}\n`;
}

/** An arrow with a negative sign has a spelling of its own. */
function withBar(edge: EdgeData): { kind: string; attributes?: EdgeData['attributes'] } {
  if (edge.kind !== '->' || edge.attributes?.sign !== '-') return edge;
  const others = Object.entries(edge.attributes).filter(([key]) => key !== 'sign');
  return { kind: '-|', attributes: Object.fromEntries(others) };
}

/** Edges that differ only in their far end share a statement. */
function edgeLines(all: readonly EdgeData[], { names, from, to }: Numbering): string[] {
  const edges = all.map(withBar);
  // Each statement is a linked list of places, in which 0 is the end.
  const firsts: number[] = [];
  const next = new Int32Array(edges.length);
  // By kind and attributes, and then by the near end, which spares making a key for each edge.
  const lasts = new Map<string, Map<number, number>>();
  edges.forEach(({ kind, attributes }, place) => {
    const style = kind + attributeList(attributes);
    let alike = lasts.get(style);
    if (!alike) lasts.set(style, (alike = new Map<number, number>()));
    const last = alike.get(from[place]);
    if (last === undefined) firsts.push(place);
    else next[last] = place;
    alike.set(from[place], place);
  });
  const texts = names.map(formatName);
  const lines: string[] = [];
  for (const first of firsts) {
    const ends = [texts[to[first]]];
    for (let place = next[first]; place !== 0; place = next[place]) ends.push(texts[to[place]]);
    const start = `${texts[from[first]]} ${edges[first].kind} `;
    const suffix = attributeList(edges[first].attributes);
    inRows(ends, (row, count) => lines.push(start + (count === 1 ? row : `{${row}}`) + suffix));
  }
  return lines;
}

/** Nodes with attributes, and nodes without edges, whose names a role alone would make look like slips. */
function nodeLines(nodes: readonly NodeData[], { names, ofNode, from, to }: Numbering): string[] {
  const joined = new Uint8Array(names.length);
  from.forEach((number, place) => (joined[number] = joined[to[place]] = 1));
  return nodes
    .filter(({ attributes }, place) => attributes || !joined[ofNode[place]])
    .map(({ name, attributes }) => formatName(name) + attributeList(attributes));
}

function roleLines(nodes: readonly NodeData[]): string[] {
  const lines: string[] = [];
  const withRoles = nodes.filter(({ roles }) => roles.length > 0);
  for (const role of ROLE_WORDS) {
    const texts = withRoles.filter(({ roles }) => roles.includes(role)).map(({ name }) => formatName(name));
    inRows(texts, (row) => lines.push(`${role} ${row}`));
  }
  return lines;
}

const experimentLine = ({ target, perfect, alias, cost }: ExperimentData): string =>
  `intervene ${perfect ? 'perfect ' : ''}${formatTarget(target)}${alias ? ` as ${formatName(alias)}` : ''}` +
  (cost === undefined ? '' : ` [cost = ${formatName(String(cost))}]`);

function attributeList(attributes: NodeData['attributes']): string {
  if (!attributes) return '';
  const items = Object.entries(attributes).map(([key, value]) => `${formatName(key)} = ${quote(value)}`);
  return items.length === 0 ? '' : ` [${items.join(', ')}]`;
}

function inRows(texts: readonly string[], write: (row: string, count: number) => void): void {
  for (let start = 0, end = 1; start < texts.length; start = end++) {
    let row = texts[start];
    while (end < texts.length && row.length + ', '.length + texts[end].length <= LIST_WIDTH)
      row += `, ${texts[end++]}`;
    write(row, end - start);
  }
}
