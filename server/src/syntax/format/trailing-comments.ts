import type { Edit, Span } from '../diagnostic';
import { displayWidth } from '../text/width';

const GAP = 2;
/** A longer line would push the comments of its neighbours off the screen. */
const WIDEST = 100;

export interface TrailingComment {
  /** Counts the lines that are printed, blank ones too. */
  readonly line: number;
  readonly level: number;
  /** What is printed before it on its line, after the indentation. */
  readonly code: string;
  /** The blanks before it in the source. */
  readonly gap: Span;
  /** The code of its line is already formatted. */
  readonly settled: boolean;
}

type Measured = TrailingComment & { readonly width: number };

/** The blanks that put the comments of consecutive lines in one column. */
export function alignComments(text: string, comments: readonly TrailingComment[]): Edit[] {
  const runs: Measured[][] = [];
  let above: Measured | undefined;
  for (const comment of comments) {
    const width = /[\r\n]/.test(comment.code) ? Infinity : displayWidth(comment.code);
    const joins =
      above?.line === comment.line - 1 &&
      above.level === comment.level &&
      Math.max(above.width, width) <= WIDEST;
    above = { ...comment, width };
    if (joins) runs[runs.length - 1].push(above);
    else runs.push([above]);
  }
  return runs.flatMap((run) => (isAligned(text, run) ? [] : align(run)));
}

/** The author's own column stays, as long as nothing else on those lines changes. */
function isAligned(text: string, run: readonly Measured[]): boolean {
  const column = ({ width, gap }: Measured): number => width + gap.end - gap.start;
  return run.every(
    (each) =>
      each.settled &&
      /^ +$/.test(text.slice(each.gap.start, each.gap.end)) &&
      column(each) === column(run[0]),
  );
}

function align(run: readonly Measured[]): Edit[] {
  const widest = run.reduce((most, { width }) => Math.max(most, width), 0);
  return run.map(({ gap, width }) => ({
    span: gap,
    text: ' '.repeat(GAP + (width < widest ? widest - width : 0)),
  }));
}
