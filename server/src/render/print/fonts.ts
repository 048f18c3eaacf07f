// Arimo has the metrics of Helvetica, for which text.ts measures. Noto Sans Math has the signs that it lacks.
import regular from '@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf' with { type: 'bytes' };
import italic from '@expo-google-fonts/arimo/400Regular_Italic/Arimo_400Regular_Italic.ttf' with { type: 'bytes' };
import bold from '@expo-google-fonts/arimo/700Bold/Arimo_700Bold.ttf' with { type: 'bytes' };
import boldItalic from '@expo-google-fonts/arimo/700Bold_Italic/Arimo_700Bold_Italic.ttf' with { type: 'bytes' };
import math from '@expo-google-fonts/noto-sans-math/400Regular/NotoSansMath_400Regular.ttf' with { type: 'bytes' };
import { decodeXML } from 'entities';
import { create, type Font } from 'fontkit';
import { listed, shortened } from '../../base/wording';
import { element, escapeXml } from '../svg/markup';

export const FONTS = { regular, italic, bold, boldItalic, math };
export const TEXT_FAMILY = 'Arimo';
export const MATH_FAMILY = 'Noto Sans Math';

const MOST_NAMED = 20;

type Face = keyof typeof FONTS;

const OPEN = Object.fromEntries(
  Object.entries(FONTS).map(([face, bytes]) => [face, create(bytes)]),
) as Record<Face, Font>;

export function faceOf(isBold: boolean, isItalic: boolean): Face {
  if (isBold) return isItalic ? 'boldItalic' : 'bold';
  return isItalic ? 'italic' : 'regular';
}

const has = (face: Face, text: string): boolean =>
  Array.from(text).every((character) => OPEN[face].hasGlyphForCodePoint(character.codePointAt(0)!));

interface Run {
  text: string;
  readonly face: Face;
}

/** A letter and its accents stay in one font. Those that no font has are added to `missing`. */
function runsOf(line: string, usual: Face, missing: Set<string>): Run[] {
  const runs: Run[] = [];
  for (const [letter] of line.matchAll(/.\p{M}*/gsu)) {
    const found = [usual, 'math' as const].find((face) => has(face, letter));
    if (!found) missing.add(letter);
    const [last, face] = [runs.at(-1), found ?? usual];
    if (last?.face === face) last.text += letter;
    else runs.push({ text: letter, face });
  }
  return runs;
}

/** Each run gets a place of its own: resvg sets a line of two fonts in only one of them, or drops it. */
function placed(runs: readonly Run[], attribute: (name: string) => string | undefined): string {
  const size = Number(attribute('font-size'));
  const widths = runs.map(
    ({ text, face }) => (size * OPEN[face].layout(text).advanceWidth) / OPEN[face].unitsPerEm,
  );
  const share = { middle: 0.5, end: 1 }[attribute('text-anchor') ?? ''] ?? 0;
  let x = Number(attribute('x')) - share * widths.reduce((sum, width) => sum + width);
  return runs
    .map(({ text, face }, i) => {
      const style = { x, 'text-anchor': 'start', 'font-family': face === 'math' ? MATH_FAMILY : undefined };
      x += widths[i];
      return element('tspan', style, escapeXml(text));
    })
    .join('');
}

const described = (text: string): string => {
  const codes = Array.from(text, (each) => each.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0'));
  return `${text} (U+${codes.join(' U+')})`;
};

/** Our own SVG, with each character in a font that has it. `warn` hears of those that none has. */
export function inOurFonts(svg: string, warn: (message: string) => void): string {
  const missing = new Set<string>();
  const set = svg.replace(/(?<=(<text [^>]*>))[^<]+/g, (content: string, tag: string, offset: number) => {
    if (!/\P{ASCII}/u.test(content)) return content;
    const attribute = (name: string): string | undefined => new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1];
    // A title is bold through its group.
    const isTitle = svg.startsWith('<g font-weight="bold"', svg.lastIndexOf('<g', offset));
    const usual = faceOf(
      isTitle || attribute('font-weight') === 'bold',
      attribute('font-style') === 'italic',
    );
    const runs = runsOf(decodeXML(content).replace(/ +/g, ' '), usual, missing);
    return runs.some(({ face }) => face === 'math') ? placed(runs, attribute) : content;
  });
  if (missing.size > 0) {
    const { shown } = shortened([...missing], MOST_NAMED);
    const rest = missing.size > shown.length ? [`${missing.size - shown.length} more`] : [];
    warn(
      `The fonts of PNG and PDF lack ${listed([...shown.map(described), ...rest])}, so a box stands for each. An SVG uses the fonts of your system`,
    );
  }
  return set;
}
