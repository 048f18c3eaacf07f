import { hexColour } from '../../base/colour';
import { preferred, replace } from '../../syntax/fixes';
import type { Statement } from '../../syntax/tree';
import { type Report, show } from '../report';

const COLOUR_KEYS = ['color', 'colour', 'fill'];
const KNOWN_KEYS = [
  'label',
  'pos',
  'tier',
  'cost',
  'column',
  'type',
  'shape',
  'style',
  'sign',
  ...COLOUR_KEYS,
];

/** Any key and value are kept, so `[Cost = 3]` would do nothing without a word. */
export function checkAttributes(statements: readonly Statement[], report: Report): void {
  for (const statement of statements) {
    if (statement.kind !== 'declaration' || !statement.attributes) continue;
    const { items } = statement.attributes;
    let keys: Set<string> | undefined;
    for (const { key, value } of items) {
      const meant = key.text.toLowerCase();
      if (!value || !KNOWN_KEYS.includes(meant)) continue;
      if (key.text !== meant) {
        if ((keys ??= new Set(items.map((each) => each.key.text))).has(meant)) continue;
        report.warning('likely-typo', key, `${show(key.text)} has no effect; did you mean ${meant}?`, {
          hint: 'Letter case counts in the name of an attribute.',
          fixes: () => [preferred(replace(`Change to ${meant}`, key, meant))],
        });
      } else if (COLOUR_KEYS.includes(meant) && hexColour(value.text) === undefined) {
        report.warning(
          'invalid-colour',
          value,
          `${show(value.text)} is not a colour, so the picture ignores it`,
          {
            hint: 'Use a CSS name such as steelblue, or a code in quotes such as "#4682b4".',
          },
        );
      }
    }
  }
}
