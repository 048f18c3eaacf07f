import { listed } from '../../base/wording';
import type { ImportWarning } from './reader';
import { lineAt } from './text-cursor';

const LONGEST_EXAMPLE = 100;

/** Gathers warnings, so that each cause is given once, with a few examples and its first line. */
export class Remarks {
  private readonly causes = new Map<string, { examples: Set<string>; at?: number }>();

  constructor(private readonly text: string) {}

  /** The examples replace `%s` in the message. `at` is an offset in the text. */
  add(message: string, whole = '', at?: number): void {
    const example = whole.length > LONGEST_EXAMPLE ? `${whole.slice(0, LONGEST_EXAMPLE)}…` : whole;
    const known = this.causes.get(message);
    if (known) known.examples.add(example);
    else this.causes.set(message, { examples: new Set([example]), at });
  }

  warnings(): ImportWarning[] {
    return Array.from(this.causes, ([message, { examples, at }]) => {
      const quoted = Array.from(examples, (example) => `\`${example}\``);
      return {
        message: message.replace('%s', () => listed(quoted, 6)),
        ...(at !== undefined && { line: lineAt(this.text, at) }),
      };
    });
  }
}
