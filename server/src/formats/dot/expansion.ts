import type { DotAttributes } from './tokens';
import { attributeSize, checkLimit } from '../import/limits';

/** What the file's graphs have grown to. Groups and defaults let a short text stand for a vast one. */
export class Expansion {
  private edges = 0;
  private characters = 0;

  addEdges(count: number): void {
    checkLimit('edges', (this.edges += count));
  }

  addText(attributes: DotAttributes, length = 0): void {
    if (attributes.size > 0)
      for (const [key, { text }] of attributes) this.characters += attributeSize(key, text);
    checkLimit('expanded', (this.characters += length));
  }

  readonly merged = (old: DotAttributes, added: DotAttributes): DotAttributes => {
    if (added.size === 0) return old;
    this.addText(old);
    return old.size === 0 ? added : new Map([...old, ...added]);
  };
}
