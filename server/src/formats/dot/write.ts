import { ROLE_FILLS, type ViewData, type Warn } from '../view-data';
import type { EdgeData, NodeData } from '../../protocol/protocol';
import { ROLE_WORDS } from '../../syntax/keywords';
import { flipPosition, OWN, STRUCTURAL, STYLING } from './attributes';
import { writtenKind } from '../shared/block-kind';

const MARKS: Readonly<Record<EdgeData['kind'], readonly string[]>> = {
  '->': [],
  '<->': ['dir=both', 'style=dashed'],
  '--': ['dir=none'],
  'o->': ['dir=both', 'arrowtail=odot', 'arrowhead=normal'],
  'o-o': ['dir=both', 'arrowtail=odot', 'arrowhead=odot'],
  'o--': ['dir=both', 'arrowtail=odot', 'arrowhead=none'],
};

const READ_AS_ROLES: readonly string[] = ['observed', ...ROLE_WORDS];

export function writeDot(view: ViewData, report: Warn): string {
  const said = new Set<string>();
  const warn: Warn = (message) => void said.add(message);
  const { name, kind, nodes, edges, experiments, notes = [] } = view;
  if (experiments.length > 0)
    warn('DOT has no experiments, so they are dropped: the `igraph` view draws them.');
  if (nodes.some(({ experiment }) => experiment))
    warn('DOT has no experiments, so each is written as a plain node.');
  const ids = idsOf(nodes, warn);
  // Ranked like a cause, a symmetric edge would suggest an order that the graph does not have.
  // But a label on an edge within one rank can crash Graphviz.
  const isUnranked = (edge: EdgeData): boolean =>
    edge.kind === '<->' && kind !== 'cpdag' && kind !== 'pag' && edge.attributes?.label === undefined;
  const lines = [
    `${OWN.kind}=${quoted(writtenKind(view))}`,
    ...(view.direction === 'right' ? ['rankdir=LR'] : []),
    'node [fontname="Helvetica"]',
    'edge [fontname="Helvetica"]',
    ...nodes.map((node) => ids.get(node.name)! + list(nodeAttributes(node, warn))),
    ...edges.map((edge) => {
      const looks = [...MARKS[edge.kind], ...(isUnranked(edge) ? ['constraint=false'] : [])];
      if (edge.kind === '->' && edge.attributes?.sign === '-') looks.push('arrowhead=tee');
      const own = Object.entries(edge.attributes ?? {}).flatMap(([key, value]) =>
        attribute(key, value, warn),
      );
      return `${ids.get(edge.from)} -> ${ids.get(edge.to)}${list([...looks, ...own])}`;
    }),
  ];
  if (!exactId(name)) warn(`DOT cannot spell the graph's name, so its backslashes are doubled.`);
  for (const message of said) report(message);
  const comments = notes.map((note) => `// ${note.replace(/[\r\n]/g, ' ')}\n`).join('');
  return `${comments}digraph ${exactId(name) ?? quoted(name)} {\n${lines.map((line) => `  ${line};\n`).join('')}}\n`;
}

function idsOf(nodes: readonly NodeData[], warn: Warn): Map<string, string> {
  const taken = new Set(nodes.map(({ name }) => name));
  let count = 0;
  const standIn = (name: string): string => {
    while (taken.has(`n${++count}`));
    warn(`DOT cannot spell \`${name}\`, so it is the label of a node \`n${count}\`.`);
    return `n${count}`;
  };
  return new Map(nodes.map(({ name }) => [name, nodeId(name) ?? standIn(name)]));
}

function nodeAttributes({ name, roles, experiment, attributes = {} }: NodeData, warn: Warn): string[] {
  const items: string[] = [];
  if (!nodeId(name)) items.push(`${OWN.name}=${quoted(name)}`);
  // The default label is the name, but read for escapes and entities.
  if (!Object.hasOwn(attributes, 'label') && /^%|[\\&]/.test(name)) items.push(`label=${label(name)}`);
  if (roles.length > 0) items.push(`${OWN.roles}=${quoted(roles.join(' '))}`);
  const latent = roles.includes('latent');
  if (latent) items.push('observed="no"');
  const fill = roles.map((role) => ROLE_FILLS[role]).find(Boolean);
  const style = [latent && 'dashed', fill && 'filled'].filter(Boolean).join(',');
  if (style) items.push(`style="${style}"`);
  if (fill) items.push(`fillcolor="${fill}"`);
  if (experiment || roles.includes('adjusted')) items.push('shape=box');
  if (roles.includes('selection')) items.push('peripheries=2');
  return items.concat(
    Object.entries(attributes).flatMap(([key, value]) => {
      const pos = key === 'pos' && flipPosition(value);
      return pos ? [`pos="${pos}"`] : attribute(key, value, warn);
    }),
  );
}

function attribute(key: string, value: string, warn: Warn): string[] {
  if (key === 'label') return [`label=${label(value)}`];
  const taken = STYLING.has(key) || STRUCTURAL.has(key) || READ_AS_ROLES.includes(key);
  const written = taken || key.startsWith(OWN.prefix) ? OWN.attribute + key : key;
  const id = exactId(written);
  if (!id) warn(`DOT cannot spell the attribute \`${key}\`, so it is dropped.`);
  else if (written !== key)
    warn(`\`${key}\` has its own meaning in DOT, so it is written as \`${written}\`.`);
  return id ? [`${id}=${quoted(value)}`] : [];
}

const list = (items: readonly string[]): string => (items.length === 0 ? '' : ` [${items.join(', ')}]`);

const quoted = (text: string): string => `"${text.replace(/["\\]/g, '\\$&')}"`;

const label = (text: string): string => quoted(text.replace(/&(?=#?\w+;)/g, '&amp;'));

/** Graphviz renumbers a node whose name starts with `%`. */
const nodeId = (name: string): string | undefined => (name.startsWith('%') ? undefined : exactId(name));

/** Spells the text so that Graphviz stores exactly it. In quotes, a lone backslash cannot precede a quote. */
function exactId(text: string): string | undefined {
  if (/^[A-Za-z_]\w*$/.test(text) && !/^(node|edge|(di|sub)?graph|strict)$/i.test(text)) return text;
  if (!/\\(?:["\n]|$)/.test(text.replaceAll('\\\\', '_'))) return `"${text.replaceAll('"', '\\"')}"`;
  return /^-|[<>]/.test(text) ? undefined : `<${text}>`;
}
