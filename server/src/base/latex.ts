const COMMANDS: Readonly<Record<string, string>> = {
  '\\': 'textbackslash',
  '^': 'textasciicircum',
  '~': 'textasciitilde',
  '<': 'textless',
  '>': 'textgreater',
  '|': 'textbar',
};

/** pdfLaTeX has Greek letters in maths only. Those that look like Latin ones have no command. */
const GREEK = new Map(
  `α\\alpha β\\beta γ\\gamma δ\\delta ε\\varepsilon ζ\\zeta η\\eta θ\\theta ι\\iota κ\\kappa λ\\lambda μ\\mu ν\\nu ξ\\xi
  οo π\\pi ρ\\rho ς\\varsigma σ\\sigma τ\\tau υ\\upsilon φ\\varphi χ\\chi ψ\\psi ω\\omega ΑA ΒB Γ\\Gamma Δ\\Delta ΕE ΖZ
  ΗH Θ\\Theta ΙI ΚK Λ\\Lambda ΜM ΝN Ξ\\Xi ΟO Π\\Pi ΡP Σ\\Sigma ΤT Υ\\Upsilon Φ\\Phi ΧX Ψ\\Psi Ω\\Omega`
    .split(/\s+/)
    .map((entry) => [entry[0], entry.slice(1)]),
);

const SIGNS = new Map(
  `≤\\leq ≥\\geq ≠\\neq ≈\\approx −- ∞\\infty ′' ⊥\\perp ∅\\emptyset ∗* ↔\\leftrightarrow ϵ\\epsilon ϕ\\phi ∆\\Delta`
    .split(' ')
    .map((entry) => [entry[0], entry.slice(1)]),
);

function escape(character: string): string {
  if (character in COMMANDS) return `\\${COMMANDS[character]}{}`;
  const maths = GREEK.get(character) ?? SIGNS.get(character);
  if (maths) return `$${maths}$`;
  if ('#$%&_{}'.includes(character)) return `\\${character}`;
  if (character === '"') return '{\\ttfamily\\char34}';
  // Braces keep `--` and the like from becoming ligatures.
  if ("-`'".includes(character)) return `{${character}}`;
  if (/[₀-₎]/.test(character)) return `\\textsubscript{${latexText(character.normalize('NFKC'))}}`;
  if (/[⁰⁴-⁾]/.test(character)) return `\\textsuperscript{${latexText(character.normalize('NFKC'))}}`;
  return /\p{Cc}/u.test(character) ? ' ' : character;
}

/** Any text, for text mode. */
export const latexText = (text: string): string =>
  text
    .normalize()
    .replace(/[^a-zA-Z\d]/gu, escape)
    .replace(/,(?=,)/g, ',{}');

/** A node's name for maths mode. It needs no package. */
export const latexName = (name: string): string =>
  /^([a-zA-Z]|\d+)$/.test(name) ? name : `\\textrm{${/[^a-zA-Z\d]/.test(name) ? latexText(name) : name}}`;

/** The characters of LaTeX code that pdfLaTeX cannot set in the T1 encoding. */
export const beyondPdfLatex = (code: string): string[] => [
  ...new Set(code.match(/[^\n -~\u00a0-ĥĨ-ķĹ-ľŁ-ňŊ-ťŨ-žȘ-ț–—‘’“”„…†‡•‰€™←↑→↓]/gu)),
];
