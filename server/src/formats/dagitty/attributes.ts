import { ImportError } from '../import/reader';
import { type ModelBuilder, type Owner, type BuiltNode, setAttribute, type Warn } from './model-builder';
import type { Scanner, Token } from './scanner';
import { DAGITTY_ROLES, position } from './vocabulary';

interface Attribute {
  readonly key: string;
  readonly value?: string;
  readonly line: number;
}

export const isName = ({ kind }: Token): boolean => kind === 'bare' || kind === 'quoted';

/** What follows `key`, with the scanner at its `=`. */
export function readValue(scanner: Scanner, key: Token): string {
  scanner.take();
  if (!isName(scanner.token)) throw new ImportError(`\`${key.text}=\` has no value`, key.line);
  let value = scanner.take().text;
  // `1e-3` is two tokens.
  while (scanner.at('bare') && scanner.token.gap === 'none' && scanner.token.text.startsWith('-'))
    value += scanner.take().text;
  return value;
}

export function readAttributes(scanner: Scanner): Attribute[] {
  const attributes: Attribute[] = [];
  while (scanner.at('[')) {
    const { line } = scanner.take();
    while (!scanner.at(']')) {
      const key = scanner.take();
      if (key.kind === ',') continue;
      if (!isName(key)) throw new ImportError('a `[` has no `]` after its attributes', line);
      const value = scanner.at('=') ? readValue(scanner, key) : undefined;
      attributes.push({ key: key.text, value, line: key.line });
    }
    scanner.take();
  }
  return attributes;
}

export function applyToNode(node: BuiltNode, attributes: readonly Attribute[], warn: Warn): void {
  for (const { key, value, line } of attributes) {
    const role = DAGITTY_ROLES.get(key);
    if (role) {
      node.roles.push(role);
      if (value !== undefined && !/^(1|true|yes|)$/i.test(value))
        warn(
          `\`${key}=${value}\` gives \`${node.name}\` the role ${role}, as DAGitty ignores the value`,
          line,
        );
    } else if (value === undefined) {
      warn(
        `\`${node.name} [${key}]\` gives no role and is dropped: DAGitty's roles are exposure, outcome, adjusted, latent and selected, in lower case`,
        line,
      );
    } else keep([node], { key, value, line }, warn);
  }
}

export function applyToEdges(edges: readonly Owner[], attributes: readonly Attribute[], warn: Warn): void {
  for (const { key, value, line } of attributes) {
    if (value !== undefined) keep(edges, { key, value, line }, warn);
    else if (DAGITTY_ROLES.has(key))
      warn(
        `\`[${key}]\` after an edge gives no node a role and is dropped: give the node its own line`,
        line,
      );
    else warn(`the edge attribute \`${key}\` has no value and is dropped`, line);
  }
}

export function applyToGraph(builder: ModelBuilder, attributes: readonly Attribute[], warn: Warn): void {
  for (const { key, value = '', line } of attributes) {
    // Nearly every saved model has one, so a warning would teach users to ignore warnings.
    if (key === 'bb' && /^[-\d., ]*$/.test(value))
      builder.notes.push(`DAGitty's bounding box, not used: ${value}`);
    else warn(`the graph attribute \`${key}\` is dropped`, line);
  }
}

function keep(owners: readonly Owner[], { key, value = '', line }: Attribute, warn: Warn): void {
  const kept = key === 'pos' ? position(value) : value;
  if (kept === undefined) warn(`\`pos="${value}"\` is not two numbers and is dropped`, line);
  else for (const owner of owners) setAttribute(owner, key, kept);
}
