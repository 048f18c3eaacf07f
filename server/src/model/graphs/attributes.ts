import { memo } from '../../base/memo';
import type { Fix } from '../../syntax/diagnostic';
import { preferred, replace } from '../../syntax/fixes';
import { ROLE_WORDS } from '../../syntax/keywords';
import { coordinatesOf } from '../../syntax/text/position';
import { type Attribute, type Declaration, type Group, spanOf } from '../../syntax/tree';
import type { Attributes, Role } from '../model';
import { type Report, show } from '../report';

const NONE: Attributes = new Map();

const BRACKET_ROLES = new Map<string, Role>([
  ...ROLE_WORDS.map((role) => [role, role] as const),
  ['unobserved', 'latent'],
  ['selected', 'selection'],
]);

export const roleInBrackets = (word: string): Role | undefined => BRACKET_ROLES.get(word.toLowerCase());

/** A node's roles are kept as a set of these bits. */
export const roleBit = (role: string): number => 1 << (ROLE_WORDS as readonly string[]).indexOf(role);

const valuesIn = memo(
  (group: Group<Attribute>): Attributes =>
    new Map(group.items.flatMap(({ key, value }) => (value ? [[key.text, value.text] as const] : []))),
);

export const attributesIn = (group: Group<Attribute> | undefined): Attributes =>
  group ? valuesIn(group) : NONE;

/** The bits of the roles that a statement gives, by its first word or in its brackets. */
export function rolesIn(statement: Declaration, report: Report): number {
  const { role, attributes } = statement;
  let bits = role ? roleBit(role.text) : 0;
  if (!attributes) return bits;
  const { links } = statement;
  for (const { key, value } of attributes.items) {
    const named = roleInBrackets(key.text);
    if (value) {
      const message = `a role takes no value, so this gives none: write [${named}] alone`;
      const fixes = (): Fix[] => [replace(`Write ${named} alone`, spanOf(key, value), key.text)];
      if (named) report.warning('unknown-role', key, message, links.length > 0 ? {} : { fixes });
    } else if (links.length > 0) {
      report.warning('unknown-role', key, `${show(key.text)} has no effect on an edge`, {
        hint: 'A role belongs to a node, as in U [latent], and an attribute needs a value.',
      });
    } else if (named) {
      bits |= roleBit(named);
    } else {
      const meant = report.speller.nearest(key.text, BRACKET_ROLES.keys());
      report.warning(
        'unknown-role',
        key,
        `${show(key.text)} is not a role${meant ? `; did you mean ${meant}?` : ''}`,
        {
          hint: `The roles are ${ROLE_WORDS.join(', ')}; an attribute needs a value.`,
          fixes: meant ? () => [preferred(replace(`Change to ${meant}`, key, meant))] : undefined,
        },
      );
    }
  }
  return bits;
}

/** The picture would place such a node by itself, without saying why. */
export function checkPosition({ items }: Group<Attribute>, report: Report): void {
  for (const { key, value } of items) {
    if (key.text !== 'pos' || !value || coordinatesOf(value.text)) continue;
    report.warning('invalid-position', value, 'this position cannot be read, so the picture ignores it', {
      hint: 'Write two numbers in quotes, as in pos = "1.5,-2".',
    });
  }
}
