import type { EdgeData } from '../../protocol/protocol';
import { coordinatesOf } from '../../syntax/text/position';
import { DAGITTY_ROLES } from './vocabulary';
import { renameFor } from '../shared/renaming';
import type { ViewData, Warn } from '../view-data';

const OPERATORS: Readonly<Record<EdgeData['kind'], string>> = {
  '->': '->',
  '<->': '<->',
  '--': '--',
  'o->': '@->',
  'o-o': '@-@',
  'o--': '@--',
};
const TYPES = { graph: 'dag', lmg: 'dag', mag: 'mag', cpdag: 'pdag', pag: 'pag' } as const;
const CONTROL = /\p{Cc}/gu;
const PLAIN_NUMBER = new Intl.NumberFormat('en-US', { useGrouping: false, maximumFractionDigits: 20 });

export function writeDagitty(view: ViewData, warn: Warn): string {
  const said = new Set<string>();
  const warnOnce: Warn = (message) => void said.add(message);
  const { nodes, edges, experiments } = view;
  const needsMag = TYPES[view.kind] === 'dag' && edges.some(({ kind }) => kind === '--');
  if (needsMag)
    warn(
      "The graph is written as a `mag`, DAGitty's type for `--` as selection, whose rules for adjustment differ.",
    );
  if (experiments.length > 0) warn('DAGitty has no experiments, so they are dropped.');
  if (nodes.some(({ experiment }) => experiment))
    warn('DAGitty has no experiments, so each is written as a plain node.');
  if (nodes.some(({ roles }) => roles.includes('untargetable')))
    warn('DAGitty has no role `untargetable`, so it is dropped.');
  const rename = renameFor('DAGitty', nodes, holdableName, warn);
  const word = (name: string): string => bareOrQuoted(rename(name));
  const lines = [`${needsMag ? 'mag' : TYPES[view.kind]} {`];
  for (const { name, roles, attributes } of nodes) {
    const words = roles
      .filter((role) => role !== 'untargetable')
      .map((role): string => (role === 'selection' ? 'selected' : role));
    lines.push(word(name) + brackets(attributes ? words.concat(pairs(attributes, 'node', warnOnce)) : words));
  }
  for (const { from, kind, to, attributes } of edges) {
    const suffix = attributes ? brackets(pairs(attributes, 'edge', warnOnce)) : '';
    lines.push(`${word(from)} ${OPERATORS[kind]} ${word(to)}${suffix}`);
  }
  for (const message of said) warn(message);
  return `${lines.join('\n')}\n}\n`;
}

/** DAGitty refuses `graph` and `node`, and loses a node named as a property of every JavaScript object. */
const holdableName = (name: string): string =>
  name === 'graph' || name === 'node' || name in Object.prototype ? `${name}_` : name.replace(CONTROL, ' ');

/** A backslash cannot be escaped, so a continued line keeps a last one from escaping the closing quote. */
const quoted = (text: string): string =>
  `"${text.replaceAll('"', '\\"')}${text.endsWith('\\') ? '\\\n' : ''}"`;

const bareOrQuoted = (text: string): string => (/^[\w.]+$/.test(text) ? text : quoted(text));

const brackets = (items: readonly string[]): string => (items.length === 0 ? '' : ` [${items.join(',')}]`);

function pairs(attributes: Record<string, string>, owner: 'node' | 'edge', warn: Warn): string[] {
  return Object.entries(attributes).flatMap(([key, value]) => {
    if (owner === 'node' && DAGITTY_ROLES.has(key)) {
      warn(`DAGitty would read the attribute \`${key}\` as a role, so it is dropped.`);
      return [];
    }
    const text = key === 'pos' ? plainPosition(value) : value;
    if (text === undefined) {
      warn(`The position "${value}" is not two numbers and is dropped.`);
      return [];
    }
    const [plainKey, plainText] = [key, text].map((part) => part.replace(CONTROL, ' '));
    if (plainKey !== key || plainText !== text)
      warn('Control characters in attributes are written as spaces.');
    return `${bareOrQuoted(plainKey)}=${quoted(plainText)}`;
  });
}

/** DAGitty misreads an exponent. */
const plainPosition = (value: string): string | undefined =>
  coordinatesOf(value)
    ?.map((part) => (/^-?\d+(\.\d+)?$/.test(part) ? part : PLAIN_NUMBER.format(Number(part))))
    .join(',');
