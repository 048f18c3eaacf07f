/** All that a formula may hold. TikZ is written from these tables, so no other command can reach LaTeX. */

export interface MathsSymbol {
  readonly shown: string;
  readonly latex: string;
  readonly spoken: string;
  /** Sets the slant and the space around it. */
  readonly role: 'variable' | 'ordinary' | 'operator' | 'relation' | 'opening' | 'punctuation';
}

/** Each entry is the character, its LaTeX, and its spoken form if that is not the command's name. */
const TABLE: Readonly<Record<MathsSymbol['role'], string>> = {
  variable: String.raw`α \alpha; β \beta; γ \gamma; δ \delta; ε \epsilon; ε \varepsilon epsilon; ζ \zeta; η \eta;
    θ \vartheta theta; θ \theta; ι \iota; κ \kappa; λ \lambda; μ \mu; ν \nu; ξ \xi; π \pi; ρ \rho; σ \sigma;
    ς \varsigma sigma; τ \tau; υ \upsilon; φ \varphi phi; φ \phi; χ \chi; ψ \psi; ω \omega; ℓ \ell`,
  ordinary: String.raw`Γ \Gamma; Δ \Delta; Θ \Theta; Λ \Lambda; Ξ \Xi; Π \Pi; Σ \Sigma; Υ \Upsilon; Φ \Phi; Ψ \Psi;
    Ω \Omega; ′ \prime; ∞ \infty infinity; ∂ \partial; ∅ \emptyset empty set; … \cdots dots; … \dots; … \ldots dots;
    ∑ \sum; ∏ \prod product; † \dagger; * * star; * \ast star; * \star; . .; / / over; ! !; ? ?; ) ); ] ]; } \};
    | | given; % \% percent; $ \$ dollar; # \#; & \& and; _ \_; log \log; ln \ln; exp \exp; min \min; max \max; Pr \Pr`,
  operator: String.raw`+ + plus; − - minus; ± \pm plus or minus; × \times; · \cdot times; ∩ \cap intersection;
    ∪ \cup union`,
  relation: String.raw`= = equals; < < less than; > > greater than; ≤ \leq at most; ≤ \le at most; ≥ \geq at least;
    ≥ \ge at least; ≠ \neq is not; ≠ \ne is not; ≈ \approx about; ~ \sim distributed as; ≡ \equiv; ∈ \in;
    ⊥ \perp independent of; | \mid given; → \to; → \rightarrow to; ← \leftarrow from; ↔ \leftrightarrow;
    ↑ \uparrow up; ↓ \downarrow down; : :`,
  opening: String.raw`( (; [ [; { \{`,
  punctuation: ', ,',
};

const listed = Object.entries(TABLE).flatMap(([role, entries]) =>
  entries.split(/;\s+/).map((entry) => {
    const [shown, latex, ...words] = entry.split(' ');
    return { shown, latex, spoken: words.join(' ') || latex.replace('\\', ''), role } as MathsSymbol;
  }),
);
const others: MathsSymbol[] = [
  { shown: ';', latex: ';', spoken: ';', role: 'punctuation' },
  ...['\\,', '\\;', '\\ ', '~'].map(
    (latex) => ({ shown: ' ', latex, spoken: '', role: 'ordinary' }) as const,
  ),
];

/** By its LaTeX, and by the character itself where that is not ASCII. Of two that look alike, the later counts. */
export const SYMBOLS: ReadonlyMap<string, MathsSymbol> = new Map([
  ...listed.filter(({ shown }) => shown > '~').map((symbol) => [symbol.shown, symbol] as const),
  ...[...listed, ...others].map((symbol) => [symbol.latex, symbol] as const),
]);

export function symbolOf(token: string): MathsSymbol | undefined {
  if (!/^[a-zA-Z\d]$/.test(token)) return SYMBOLS.get(token);
  return { shown: token, latex: token, spoken: token, role: /\d/.test(token) ? 'ordinary' : 'variable' };
}

export const ACCENTS = {
  '\\hat': 'hat',
  '\\widehat': 'hat',
  '\\bar': 'bar',
  '\\overline': 'bar',
  '\\tilde': 'tilde',
  '\\widetilde': 'tilde',
  '\\dot': 'dot',
} as const;

export const FONTS = {
  '\\mathrm': { italic: false, bold: false },
  '\\mathsf': { italic: false, bold: false },
  '\\mathit': { italic: true, bold: false },
  '\\mathbf': { italic: false, bold: true },
} as const;

export const TEXT_COMMANDS = ['\\text', '\\textrm', '\\operatorname'];
