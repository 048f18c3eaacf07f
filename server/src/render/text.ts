import { eastAsianWidth } from 'get-east-asian-width';

/** Widths are estimated for these faces, which share their metrics, so no DOM is needed. */
export const FONT_FAMILY = "Helvetica, Arial, 'Liberation Sans', sans-serif";
export const LINE_HEIGHT = 1.2;

export const WRAP_EMS = 11;
/** Where a line may break. */
export const BREAK = /(?<=[ ,])(?! )/;
const MAX_CHARACTERS = 240;

export interface TextBlock {
  readonly lines: readonly string[];
  readonly fontSize: number;
  readonly width: number;
  readonly height: number;
}

/** Wraps at spaces and after commas. */
export function setText(text: string, fontSize: number, wrapEms = WRAP_EMS): TextBlock {
  const lines = paragraphsOf(text)
    .flatMap((paragraph) =>
      fillLines(paragraph.split(BREAK), (words) => ems(words.join('').trimEnd()) <= wrapEms),
    )
    .map((words) => words.join('').trim());
  const width = lines.reduce((widest, line) => Math.max(widest, ems(line)), 0) * fontSize;
  return { lines, fontSize, width, height: lines.length * fontSize * LINE_HEIGHT };
}

/** Replaces what XML forbids, even escaped, with a visible sign. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(0x2400 + code) : '\uFFFD';
  });
}

/** A text too long for any figure ends in an ellipsis. */
export function paragraphsOf(text: string): string[] {
  const characters = Array.from(text);
  const shown =
    characters.length > MAX_CHARACTERS ? `${characters.slice(0, MAX_CHARACTERS).join('')}…` : text;
  return shown.split(/\r?\n/).map(printable);
}

export function fillLines<Word>(words: readonly Word[], fits: (line: readonly Word[]) => boolean): Word[][] {
  const lines: Word[][] = [[]];
  for (const word of words) {
    const last = lines[lines.length - 1];
    if (last.length > 0 && !fits([...last, word])) lines.push([word]);
    else last.push(word);
  }
  return lines;
}

const widths = new Map<string, number>();

/** An estimate, which errs on the wide side. */
export function ems(text: string): number {
  let total = 0;
  for (const character of text) {
    let width = widths.get(character);
    if (width === undefined) widths.set(character, (width = emsOf(character)));
    total += width;
  }
  return total;
}

function emsOf(character: string): number {
  if (/\p{Extended_Pictographic}/u.test(character)) return 1.3;
  if (eastAsianWidth(character.codePointAt(0) ?? 0) === 2) return 1.02;
  if (/[\p{Mn}\p{Cf}]/u.test(character)) return 0;
  if (/[ijlftI.,:;'|!/\\[\] ]/.test(character)) return 0.29;
  if (/[r()-]/.test(character)) return 0.35;
  if (/[mwMW@%]/.test(character)) return 0.92;
  if (/[A-Z&]/.test(character)) return 0.72;
  if (/[ -~]/.test(character)) return 0.57;
  return /\p{Ll}/u.test(character) ? 0.68 : 0.9;
}
