import { latexText } from '../../base/latex';
import type { Base, Formula } from './parse';
import { ACCENTS } from './symbols';

/** For maths mode. It needs no package. */
export function latexFormula(formula: Formula, inScript = false): string {
  const script = (sign: string, inner?: Formula): string =>
    inner ? `${sign}{${latexFormula(inner, true)}}` : '';
  return formula
    .map(({ base, sub, sup }) => latexBase(base, inScript) + script('_', sub) + script('^', sup))
    .reduce(
      (code, next) => (/\\[a-zA-Z]+$/.test(code) && /^[a-zA-Z]/.test(next) ? `${code} ` : code) + next,
      '',
    );
}

function latexBase(base: Base, inScript: boolean): string {
  switch (base.kind) {
    case 'symbol':
      return base.latex;
    case 'text':
      // Without amsmath, text does not shrink in a subscript by itself.
      return `\\mbox{${inScript ? '\\fontsize{6}{6}\\selectfont{}' : ''}${latexText(base.text)}}`;
    case 'group':
      return `${base.font ?? ''}{${latexFormula(base.inner, inScript)}}`;
    case 'accent':
      return `${base.accent}{${latexFormula(base.inner, inScript)}}`;
  }
}

export function spokenFormula(formula: Formula): string {
  const words = formula.flatMap(({ base, sub, sup }) => {
    const raised = sup && spokenFormula(sup);
    return [
      spokenBase(base),
      sub && `sub ${spokenFormula(sub)}`,
      raised && (/^(prime|star)/.test(raised) ? raised : `super ${raised}`),
    ];
  });
  return words
    .filter(Boolean)
    .join(' ')
    .replace(/(?<=[\d.]) (?=[\d.])/g, '');
}

function spokenBase(base: Base): string {
  if (base.kind === 'symbol') return base.spoken;
  if (base.kind === 'text') return base.text.trim();
  return spokenFormula(base.inner) + (base.kind === 'accent' ? ` ${ACCENTS[base.accent]}` : '');
}
