/**
 * Every run of characters gets a place of its own, and accents are outlines: SVG readers disagree on shifted
 * baselines and on combining marks.
 */
import type { Point } from '../geometry';
import { ems } from '../text';
import type { Base, Formula, Piece } from './parse';
import { ACCENTS, FONTS } from './symbols';

export interface Style {
  readonly size: number;
  /** Unless told, variables are italic and the rest is upright. */
  readonly italic?: boolean;
  readonly bold?: boolean;
  readonly inScript?: boolean;
}

/** It starts at its point, on its baseline. */
export type Run = Point & Style & { readonly text: string };

/** The origin is the start of the baseline. */
export interface Typeset {
  readonly width: number;
  readonly ascent: number;
  readonly descent: number;
  readonly runs: readonly Run[];
  /** The corners of each. */
  readonly accents: readonly (readonly Point[])[];
}

/** The faces of `FONT_FAMILY`, in eighteenths of an em. Runs must meet, so an upper bound would not do. */
const WIDTHS = new Map(
  Object.entries({
    3: "'′",
    4: 'ijlι',
    5: ' !,./:;I[\\]ft|·',
    6: '"()-`r{}ℓ',
    7: '*τ°',
    8: '^εζξ',
    9: 'Jcksvxyzγκλνςχ∂↑↓',
    10: '#$0123456789?L_abdeghnopquαβδηθμορυΓ±≤≥≠≈†',
    11: '+<=>FTZ~σΣ−×≡',
    12: '&ABEKPSVXYπφΔΛΞΥ',
    13: 'CDHNRUwψΠΩ∞∑∩',
    14: 'GOQωΘΦ',
    15: 'MmΨ∏',
    16: '%',
    17: 'W',
    18: '@→←↔…',
  }).flatMap(([width, characters]) => [...characters].map((character) => [character, Number(width) / 18])),
);

const EMPTY: Typeset = { width: 0, ascent: 0, descent: 0, runs: [], accents: [] };
const SCRIPT_SCALE = 0.72;
const SLANT = 0.2;

export function typeset(pieces: readonly Piece[], size: number): Typeset {
  return row(
    pieces.map((piece) => (typeof piece === 'string' ? characters(piece, { size }) : terms(piece, { size }))),
  );
}

function characters(text: string, style: Style): Typeset {
  const { size, bold } = style;
  const widthOf = (part: string): number =>
    [...part].reduce((sum, each) => sum + (WIDTHS.get(each.normalize('NFD')[0]) ?? ems(each)), 0) *
    size *
    (bold ? 1.08 : 1);
  // SVG drops the spaces at the ends of a text, and joins the others.
  const joined = text.replace(/ +/g, ' ');
  const run = { ...style, text: joined.trim(), x: joined.startsWith(' ') ? widthOf(' ') : 0, y: 0 };
  const isLow = /^[acegmnopqrsuvwxyzαγεηικμνπρστυφχω]+$/.test(text);
  return {
    width: widthOf(joined),
    ascent: size * (isLow ? 0.53 : 0.73),
    descent: size * 0.21,
    runs: run.text ? [run] : [],
    accents: [],
  };
}

function terms(formula: Formula, style: Style): Typeset {
  const roles = formula.map(({ base }) => (base.kind === 'symbol' ? base.role : 'ordinary'));
  return row(
    formula.flatMap(({ base, sub, sup }, i) => {
      const follows = roles[i - 1] === 'variable' || roles[i - 1] === 'ordinary';
      const isInfix = roles[i] === 'relation' || (roles[i] === 'operator' && follows);
      const gap = { ...EMPTY, width: style.inScript ? 0 : style.size * 0.22 };
      const whole = withScripts(nucleus(base, style), style, sub, sup);
      return isInfix ? [gap, whole, gap] : roles[i] === 'punctuation' ? [whole, gap] : [whole];
    }),
  );
}

function nucleus(base: Base, style: Style): Typeset {
  const { size } = style;
  switch (base.kind) {
    case 'symbol': {
      // The font's prime is small and raised already.
      if (base.shown === '′') return moved(characters('′', { size: size / SCRIPT_SCALE }), 0, size / 2);
      return characters(base.shown, { ...style, italic: base.role === 'variable' && style.italic !== false });
    }
    case 'text':
      return characters(base.text, { size });
    case 'group':
      return terms(base.inner, { ...style, ...(base.font && FONTS[base.font]) });
    case 'accent':
      return accented(terms(base.inner, style), ACCENTS[base.accent], size);
  }
}

function withScripts(base: Typeset, style: Style, sub?: Formula, sup?: Formula): Typeset {
  const { size } = style;
  const small = { ...style, size: size * SCRIPT_SCALE, inScript: true };
  const lean = base.runs.at(-1)?.italic ? size * 0.12 : 0;
  const parts = [base];
  if (sub) parts.push(moved(terms(sub, small), base.width, size * (sup ? 0.3 : 0.22)));
  if (sup) parts.push(moved(terms(sup, small), base.width + lean, -size * 0.4));
  return overlaid(parts);
}

function accented(inner: Typeset, accent: (typeof ACCENTS)[keyof typeof ACCENTS], size: number): Typeset {
  const y = -inner.ascent - size * 0.12;
  const middle = inner.width / 2 + (inner.runs[0]?.italic ? SLANT * (-y - size * 0.3) : 0);
  const half =
    accent === 'dot'
      ? size * 0.05
      : Math.max(inner.width / 2 - size * (accent === 'bar' ? 0.04 : 0.12), size * 0.17);
  // The heights of evenly spaced points of the stroke, in ems.
  const heights = {
    hat: [0, 0.15, 0],
    bar: [0, 0],
    dot: [0, 0],
    tilde: [0, 0.08, 0.09, 0.05, 0.01, 0.02, 0.1],
  }[accent];
  const lower = heights.map((height, i) => ({
    x: middle + half * ((2 * i) / (heights.length - 1) - 1),
    y: y - height * size,
  }));
  const upper = lower.map(({ x, y }) => ({ x, y: y - size * (accent === 'dot' ? 0.1 : 0.07) })).reverse();
  const ascent = -Math.min(...upper.map(({ y }) => y));
  return { ...inner, ascent, accents: [...inner.accents, [...lower, ...upper]] };
}

/** The width still counts from the origin. */
function moved({ width, ascent, descent, runs, accents }: Typeset, dx: number, dy: number): Typeset {
  const move = <T extends Point>(point: T): T => ({ ...point, x: point.x + dx, y: point.y + dy });
  return {
    width: width + dx,
    ascent: ascent - dy,
    descent: descent + dy,
    runs: runs.map(move),
    accents: accents.map((corners) => corners.map(move)),
  };
}

function overlaid(parts: readonly Typeset[]): Typeset {
  const most = (key: 'width' | 'ascent' | 'descent'): number =>
    Math.max(0, ...parts.map((part) => part[key]));
  return {
    width: most('width'),
    ascent: most('ascent'),
    descent: most('descent'),
    runs: parts.flatMap(({ runs }) => runs),
    accents: parts.flatMap(({ accents }) => accents),
  };
}

function row(parts: readonly Typeset[]): Typeset {
  let x = 0;
  return overlaid(
    parts.map((part) => {
      const placed = moved(part, x, 0);
      x = placed.width;
      return placed;
    }),
  );
}
