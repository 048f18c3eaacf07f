import { BREAK, fillLines, LINE_HEIGHT, paragraphsOf, setText, type TextBlock, WRAP_EMS } from '../text';
import { type Piece, piecesOf } from './parse';
import { type Typeset, typeset } from './typeset';
import { spokenFormula } from './write';

export interface LabelBlock extends TextBlock {
  /** By line, if the label has a formula. `lines` then has the spoken forms. */
  readonly maths?: readonly MathsLine[];
}

export interface MathsLine extends Typeset {
  readonly pieces: readonly Piece[];
  /** From the middle of the block. */
  readonly baseline: number;
}

/** The room that a plain line has above and below its baseline, in ems. */
const ABOVE = 0.95;
const BELOW = LINE_HEIGHT - ABOVE;

const isText = (piece: Piece): piece is string => typeof piece === 'string';
const spoken = (pieces: readonly Piece[]): string =>
  pieces.map((piece) => (isText(piece) ? piece : spokenFormula(piece))).join('');

export const spokenLabel = (label: string): string => paragraphsOf(label).map(piecesOf).map(spoken).join(' ');

/** Sets a `label` attribute, which may have formulas. A line never breaks inside one. */
export function setLabel(label: string, fontSize: number): LabelBlock {
  if (!label.includes('$')) return setText(label, fontSize);
  const paragraphs = paragraphsOf(label).map(piecesOf);
  if (paragraphs.flat().every(isText)) return setText(paragraphs.map(spoken).join('\n'), fontSize);

  const lines = paragraphs
    .flatMap((pieces) => fillLines(wordsOf(pieces), (words) => typeset(lineOf(words), 1).width <= WRAP_EMS))
    .map(lineOf);
  let height = 0;
  const maths = lines.map((pieces) => {
    const set = typeset(pieces, fontSize);
    const baseline = height + Math.max(set.ascent, ABOVE * fontSize);
    height = baseline + Math.max(set.descent, BELOW * fontSize);
    return { ...set, pieces, baseline };
  });
  return {
    lines: lines.map(spoken),
    fontSize,
    width: Math.max(...maths.map(({ width }) => width)),
    height,
    maths: maths.map((line) => ({ ...line, baseline: line.baseline - height / 2 })),
  };
}

function wordsOf(pieces: readonly Piece[]): Piece[][] {
  const words: Piece[][] = [[]];
  for (const part of pieces.flatMap((piece): Piece[] => (isText(piece) ? piece.split(BREAK) : [piece]))) {
    words[words.length - 1].push(part);
    if (isText(part) && /[ ,]$/.test(part)) words.push([]);
  }
  return words.filter((word) => word.length > 0);
}

/** Joins neighbouring texts, and drops the spaces at the ends. */
function lineOf(words: readonly Piece[][]): Piece[] {
  const line: Piece[] = [];
  for (const piece of words.flat()) {
    const last = line.at(-1);
    if (last !== undefined && isText(last) && isText(piece)) line[line.length - 1] = last + piece;
    else line.push(piece);
  }
  return line.map((piece, i) => {
    if (!isText(piece)) return piece;
    const text = i === 0 ? piece.trimStart() : piece;
    return i === line.length - 1 ? text.trimEnd() : text;
  });
}
