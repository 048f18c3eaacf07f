import { tetradKind } from './kind';
import { renameFor } from '../shared/renaming';
import type { ViewData } from '../view-data';

/** The edge attributes that the reader makes of Tetrad's annotations, in the order Tetrad prints them. */
const ANNOTATIONS = new Map([
  ['bootstrap', /^\[.*[\d;]$/],
  ['tetrad', /^(dd|pd|nl|pl)( (dd|pd|nl|pl))*$/],
]);

export function writeTetrad(view: ViewData, warn: (message: string) => void): string {
  const { nodes, edges } = view;
  reportLosses(view, warn);
  // Tetrad takes every bracket out of a name that stands in brackets, and then does not find it in the edges.
  const marked = nodes.filter(({ roles }) => roles.includes('latent') || roles.includes('selection'));
  const bracketed = new Set(marked.map(({ name }) => name));
  const repair = (name: string): string =>
    holdableName(bracketed.has(name) ? name.replace(/[()[\]]/g, '_') : name);
  const rename = renameFor('Tetrad', nodes, repair, warn);
  const names = nodes.map(({ name, roles }) => {
    if (roles.includes('latent')) return `(${rename(name)})`;
    return roles.includes('selection') ? `[${rename(name)}]` : rename(name);
  });
  const lines = edges.map(({ from, kind, to, attributes = {} }, index) => {
    const kept = [...ANNOTATIONS.keys()].filter((key) => isAnnotation(key, attributes[key]));
    const arrow = kind === '->' ? '-->' : kind === '--' ? '---' : kind;
    const words = [rename(from), arrow, rename(to), ...kept.map((key) => attributes[key])];
    return `${index + 1}. ${words.join(' ')}\n`;
  });
  return `Graph Nodes:\n${names.join(';')}\n\nGraph Edges:\n${lines.join('')}`;
}

const isAnnotation = (key: string, value = ''): boolean => ANNOTATIONS.get(key)?.test(value) ?? false;

/** Tetrad has no quoting: it splits at spaces, commas and semicolons, and brackets mark a role. */
const holdableName = (name: string): string =>
  name
    .replace(/[\s,;\p{Cc}]|-->|<--|<->|---/gu, '_')
    .replace(/^\((.*)\)$|^\[(.*)\]$/, '_$1$2_')
    .replace(/^(?=[-="]*$|```|[<o-]-[>o-]$|\.[.-]\.$)/, '_');

function reportLosses({ kind, nodes, edges, experiments }: ViewData, warn: (message: string) => void): void {
  const readAs = tetradKind(edges).kind;
  if (readAs !== kind) {
    const selection = readAs === 'cpdag' ? ', with `---` as "not oriented"' : '';
    warn(
      `Tetrad's text does not name the kind of graph, so this \`${kind}\` will read as a \`${readAs}\`${selection}.`,
    );
  }
  if (experiments.length > 0) warn("Tetrad's text has no experiments, so they are dropped.");
  if (nodes.some(({ experiment }) => experiment))
    warn("Tetrad's text has no experiments, so each is written as a plain node.");
  const roles = new Set(
    nodes.flatMap(({ roles }) => roles.filter((role) => role !== 'latent' && role !== 'selection')),
  );
  if (roles.size > 0)
    warn(
      `Tetrad's text has no roles but latent and selection, so these are dropped: ${[...roles].join(', ')}.`,
    );
  const keys = new Set(nodes.flatMap(({ attributes = {} }) => Object.keys(attributes)));
  for (const { attributes = {} } of edges)
    for (const [key, value] of Object.entries(attributes)) if (!isAnnotation(key, value)) keys.add(key);
  if (keys.size > 0) warn(`Tetrad's text has no attributes, so these are dropped: ${[...keys].join(', ')}.`);
}
