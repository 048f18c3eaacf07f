/** A graph as a Mermaid flowchart. */
import type { EdgeData, NodeData } from '../../protocol/protocol';
import { ROLE_WORDS } from '../../syntax/keywords';
import { ROLE_FILLS, type ViewData } from '../view-data';

/** Mermaid draws no more than this unless it is configured to. */
const MOST = { edges: 500, characters: 50_000 } as const;

/** Mermaid has no link with a circle at one end and an arrowhead at the other. `o--` is written backwards. */
const LINKS: Readonly<Record<EdgeData['kind'], string>> = {
  '->': '-->',
  '<->': '<-.->',
  '--': '---',
  'o->': '-->',
  'o-o': 'o--o',
  'o--': '--o',
};

export const CIRCLE_LABEL = '∘→';

export function writeMermaid(view: ViewData, warn: (message: string) => void): string {
  const { nodes, edges, notes = [] } = view;
  const ids = new Map(nodes.map(({ name }, index) => [name, `n${index + 1}`]));
  const lines = [
    // `%%{` would start a directive, even inside a comment.
    ...notes.map((note) => `%% ${note.replace(/[\r\n]/g, ' ').replace(/%(?=%)/g, '% ')}`),
    ...nodes.map((node) => ids.get(node.name)! + shape(node)),
    ...edges.map(({ from, kind, to, attributes }) => {
      const [start, end] = kind === 'o--' ? [to, from] : [from, to];
      const label = [kind === 'o->' && CIRCLE_LABEL, attributes?.label].filter(Boolean).join(' ');
      return `${ids.get(start)} ${LINKS[kind]}${label && `|${quoted(label)}|`} ${ids.get(end)}`;
    }),
    ...ROLE_WORDS.filter((role) => role !== 'untargetable').flatMap((role) => {
      const members = nodes.filter(({ roles }) => roles.includes(role)).map(({ name }) => ids.get(name));
      if (members.length === 0) return [];
      return [`classDef ${role} ${look(role)}`, `class ${members.join()} ${role}`];
    }),
  ];
  const header = `flowchart ${view.direction === 'right' ? 'LR' : 'TD'}`;
  const text = `${[header].concat(lines).join('\n  ')}\n`;
  for (const loss of losses(view)) warn(loss);
  if (edges.length > MOST.edges || text.length > MOST.characters)
    warn('Mermaid draws a graph of this size only if its `maxEdges` and `maxTextSize` are raised.');
  return text;
}

function* losses({ kind, nodes, edges, experiments }: ViewData): Generator<string> {
  if (experiments.length > 0)
    yield 'Mermaid has no experiments, so they are dropped: the `igraph` view draws them.';
  if (nodes.some(({ roles }) => roles.includes('untargetable')))
    yield 'Mermaid has no mark for the role `untargetable`, so it is dropped.';
  if (kind !== 'graph')
    yield `Mermaid cannot say that this is ${kind === 'lmg' ? 'an' : 'a'} \`${kind}\`, so name its kind in the caption.`;
  if (edges.some((edge) => edge.kind === 'o->'))
    yield 'Mermaid has no `o->`, so each is an arrow with the label `∘→`.';
  if (nodes.some(({ name, attributes }) => attributes?.label && attributes.label !== name))
    yield 'Mermaid shows one text for a node, so a label replaces its name.';
  const keys = new Set(
    [...nodes, ...edges]
      .filter(({ attributes }) => attributes)
      .flatMap(({ attributes }) => Object.keys(attributes!)),
  );
  keys.delete('label');
  if (keys.size > 0)
    yield `Mermaid has no attributes, so these are dropped: ${[...keys].map((key) => `\`${key}\``).join(', ')}.`;
}

function shape({ name, roles, experiment, attributes }: NodeData): string {
  const text = quoted(attributes?.label || name);
  if (roles.includes('selection')) return `[[${text}]]`;
  return experiment || roles.includes('adjusted') ? `[${text}]` : `([${text}])`;
}

function look(role: NodeData['roles'][number]): string {
  const fill = ROLE_FILLS[role];
  return fill ? `fill:${fill},color:#000` : role === 'latent' ? 'stroke-dasharray:5 4' : 'stroke-width:2px';
}

/** A label is read as HTML, Markdown and TeX, so all ASCII punctuation becomes an entity. */
const quoted = (text: string): string =>
  `"${text.replace(/[^ \dA-Za-z\xa0-\uffff]|^\s|\s$|(?<= ) |(?<=direction)\s/g, (char) => `#${char.charCodeAt(0)};`)}"`;
