// Arimo has the metrics of Helvetica, for which text.ts measures. Noto Sans Math has the signs that it lacks.
import regular from '@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf' with { type: 'bytes' };
import italic from '@expo-google-fonts/arimo/400Regular_Italic/Arimo_400Regular_Italic.ttf' with { type: 'bytes' };
import bold from '@expo-google-fonts/arimo/700Bold/Arimo_700Bold.ttf' with { type: 'bytes' };
import boldItalic from '@expo-google-fonts/arimo/700Bold_Italic/Arimo_700Bold_Italic.ttf' with { type: 'bytes' };
import math from '@expo-google-fonts/noto-sans-math/400Regular/NotoSansMath_400Regular.ttf' with { type: 'bytes' };
import { create, type Font } from 'fontkit';
import { listed, shortened } from '../../base/wording';
import { element } from '../svg/markup';

export const FONTS = { regular, italic, bold, boldItalic, math };
export const TEXT_FAMILY = 'Arimo';
export const MATH_FAMILY = 'Noto Sans Math';

const MOST_NAMED = 20;

const open = (bytes: Uint8Array): Font => create(bytes as Buffer) as Font;
const TEXT_FACES = [regular, italic, bold, boldItalic].map(open);
const MATH_FACE = open(math);

const has = (font: Font, text: string): boolean =>
  Array.from(text).every((character) => font.hasGlyphForCodePoint(character.codePointAt(0)!));

const described = (text: string): string => {
  const codes = Array.from(text, (each) => each.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0'));
  return `${text} (U+${codes.join(' U+')})`;
};

/** Our own SVG, with each character in a font that has it. `warn` hears of those that none has. */
export function inOurFonts(svg: string, warn: (message: string) => void): string {
  const missing = new Set<string>();
  const inFont = (letter: string): string => {
    if (TEXT_FACES.every((face) => has(face, letter))) return letter;
    if (has(MATH_FACE, letter)) return element('tspan', { 'font-family': MATH_FAMILY }, letter);
    missing.add(letter);
    return letter;
  };
  // Every face has ASCII, entities included. A letter and its accents must be in one font.
  const set = svg.replace(/(?<=<(?:text|tspan)\b[^>]*>)[^<]+/g, (content) =>
    content.replace(/[a-z\d]\p{M}+|\P{ASCII}\p{M}*/giu, inFont),
  );
  if (missing.size > 0) {
    const { shown } = shortened([...missing], MOST_NAMED);
    const rest = missing.size > shown.length ? [`${missing.size - shown.length} more`] : [];
    warn(
      `The fonts of PNG and PDF lack ${listed([...shown.map(described), ...rest])}, so a box stands for each. An SVG uses the fonts of your system`,
    );
  }
  return set;
}
