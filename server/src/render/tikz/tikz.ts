// tikz/ writes a figure as LaTeX: scene.ts has the statements, and styles.ts the styles that they use.
import { beyondPdfLatex } from '../../base/latex';
import { emphasise } from '../draw/emphasis';
import { composeFigure, type FigureOptions, type Panel } from '../figure';
import type { Point } from '../geometry';
import { printable } from '../text';
import { at, TikzWriter } from './scene';
import { ARROW, type Style, STYLES, UNIT } from './styles';

/** TeX holds no length above 16,383 pt, and TikZ works with sums of lengths. */
const MAX_PIXELS = 12_000;

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

/**
 * A LaTeX document whose `tikzpicture` can also be pasted into a paper. Throws a `RangeError`, with a message for
 * the user, if the figure is larger than TeX allows.
 */
export function figureTikz(name: string, given: readonly Panel[], options?: FigureOptions): string {
  const figure = composeFigure(given, options);
  const { x, y, width, height } = figure.bounds;
  checkReach(Math.max(width, height, Math.abs(x) + width / 2, Math.abs(y) + height / 2));
  const writer = new TikzWriter();
  const panels = figure.panels.flatMap(({ layout, emphasis, shift, title }) => {
    const lines = [
      ...(title ? [writer.text('heading', title)] : []),
      ...writer.scene(emphasise(layout, emphasis)),
    ];
    return given.length > 1 ? scope(shift, lines) : lines;
  });
  const legend = figure.legend.flatMap(({ corner, sample, label }) =>
    scope(corner, [...writer.sample(sample), writer.text('legend text', label)]),
  );
  const styles = (Object.keys(STYLES) as Style[]).filter((style) => writer.styles.has(style));
  const picture = [
    '\\begin{tikzpicture}[',
    `  x=${UNIT}pt, y=-${UNIT}pt, line width=0.8pt, >=${ARROW},`,
    ...indented(styles.map((style) => `${style}/.style={${STYLES[style]}},`)),
    ']',
    ...indented(panels),
    ...(legend.length > 0 ? ['', '  % Legend', ...indented(legend)] : []),
    '\\end{tikzpicture}',
  ].join('\n');
  return latexDocument(name, picture);
}

export function latexDocument(name: string, picture: string): string {
  return [
    `% ${printable(name)}, drawn by cgraph. This file compiles on its own.`,
    '% For a paper, copy the tikzpicture, and the packages and libraries that your preamble lacks.',
    '% To fit it to the page, wrap it in \\resizebox{\\linewidth}{!}{...}.',
    '\\documentclass[border=4pt]{standalone}',
    ...fonts(beyondPdfLatex(picture)),
    '\\usepackage{amssymb, tikz}',
    '\\usetikzlibrary{arrows.meta, shapes.misc}',
    '\\begin{document}',
    picture,
    '\\end{document}\n',
  ].join('\n');
}

export function checkReach(reach: number): void {
  if (reach <= MAX_PIXELS) return;
  throw new RangeError(
    `The figure is too large for TeX: it reaches ${Math.ceil(reach).toLocaleString('en')} pixels, ` +
      `and the limit is ${MAX_PIXELS.toLocaleString('en')}. Export it as SVG.`,
  );
}

function scope(shift: Point, lines: readonly string[]): string[] {
  return [`\\begin{scope}[shift={${at(shift)}}]`, ...indented(lines), '\\end{scope}'];
}

function fonts(foreign: readonly string[]): string[] {
  const latin = ['\\usepackage[T1]{fontenc}', '\\usepackage{lmodern}'];
  if (foreign.length === 0) return latin;
  const code = (character: string): string =>
    (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return [
    `% Some text needs LuaLaTeX and a font that has these characters: ${foreign.slice(0, 20).join(' ')}`,
    '% Name such a font in \\setsansfont below. pdfLaTeX prints a question mark for each of them.',
    '\\usepackage{iftex}',
    '\\ifPDFTeX',
    ...indented([
      ...latin,
      ...foreign.map((character) => `\\DeclareUnicodeCharacter{${code(character)}}{?}`),
    ]),
    '\\else',
    ...indented(['\\usepackage{fontspec}', '\\setsansfont{DejaVu Sans}']),
    '\\fi',
  ];
}
