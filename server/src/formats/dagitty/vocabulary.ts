import type { NodeData } from '../../protocol/protocol';

/** Each attribute that DAGitty takes for a role. Letter case counts. */
export const DAGITTY_ROLES = new Map<string, NodeData['roles'][number]>([
  ['exposure', 'exposure'],
  ['source', 'exposure'],
  ['e', 'exposure'],
  ['outcome', 'outcome'],
  ['target', 'outcome'],
  ['o', 'outcome'],
  ['adjusted', 'adjusted'],
  ['a', 'adjusted'],
  ['latent', 'latent'],
  ['unobserved', 'latent'],
  ['l', 'latent'],
  ['u', 'latent'],
  ['selected', 'selection'],
  ['s', 'selection'],
]);

/** The two numbers of a `pos`, as written and without spaces. */
export function position(text: string): string | undefined {
  const parts = text.split(',').map((part) => part.trim());
  const valid = parts.length === 2 && parts.every((part) => part !== '' && Number.isFinite(Number(part)));
  return valid ? parts.join(',') : undefined;
}

/** A variable of the line format: its name, its status and perhaps its position. */
export const VARIABLE_LINE = /^\S+[ \t]+(?:[01]|[EOAU]{1,4})(?:[ \t]+@[-\d.]+,[ \t]*[-\d.]+)?$/;

/** A role as an attribute with no value, which DOT does not have. */
export const BARE_ROLE =
  /[\p{L}\p{N}_."][ \t]*\[(?:exposure|outcome|latent|unobserved|adjusted|selected)[\],]/u;
