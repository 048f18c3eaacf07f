import type { Piece, PieceKind } from './pieces';

const NO_SPACE_AFTER: ReadonlySet<PieceKind> = new Set(['open', 'at']);
const NO_SPACE_BEFORE: ReadonlySet<PieceKind> = new Set(['close', 'comma', 'colon', 'semicolon', 'at']);

/** Follows the blocks and brackets of a text, to say how far each line is indented and where a space goes. */
export class Layout {
  private blockLevel = 0;
  private lineLevel = 0;
  private readonly brackets: { readonly level: number; readonly isTarget: boolean }[] = [];

  /** The level of a line that starts with this piece. */
  startLine({ kind, continues }: Piece): number {
    const bracket = this.brackets.at(-1);
    if (bracket) this.lineLevel = bracket.level + (kind === 'close' ? 0 : 1);
    else this.lineLevel = kind === 'block-close' ? 0 : this.blockLevel + (continues ? 1 : 0);
    return this.lineLevel;
  }

  spaceBetween({ kind: left }: Piece, { kind: right }: Piece): boolean {
    if (left === 'block-open') return right !== 'block-close';
    if (left === 'comma' && this.brackets.at(-1)?.isTarget) return right === 'block-comment';
    return !NO_SPACE_AFTER.has(left) && !NO_SPACE_BEFORE.has(right);
  }

  pass({ kind, text }: Piece): void {
    if (kind === 'block-open') this.blockLevel = 1;
    else if (kind === 'block-close') this.blockLevel = this.lineLevel = 0;
    else if (kind === 'close') this.brackets.pop();
    else if (kind === 'open') {
      this.brackets.push({ level: Math.max(this.lineLevel, this.blockLevel), isTarget: text === '<' });
    }
  }
}

/** A blank line stays, but not at the start or the end of a block or list. */
export const allowsBlankLine = ({ kind: above }: Piece, { kind: below }: Piece): boolean =>
  above !== 'block-open' && above !== 'open' && below !== 'block-close' && below !== 'close';
