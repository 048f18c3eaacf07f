/** Points to a pixel: a node's text comes out at 9 pt. */
export const UNIT = 0.65;

const font = (size: number): string => `font=\\sffamily\\fontsize{${size}}{${size + 2}}\\selectfont`;
const pattern = (options: string): string => `postaction={draw, -, ${options}}`;
export const ARROW = '{Stealth[length=6.5pt, width=5pt, inset=1.3pt, sep=0.8pt]}';
const CIRCLE = '{Circle[open, fill=white, length=5.5pt, sep=0.8pt]}';

/** In the order in which a figure defines them. */
export const STYLES = {
  vertex: `rounded rectangle, draw=black!75, fill=black!8, minimum size=19.5pt, inner sep=0pt, align=center, ${font(9)}`,
  latent: 'fill=white, dash pattern=on 2pt off 1.6pt',
  selection: 'rectangle, line width=1.3pt',
  exposure: 'draw=green!45!black, fill=green!60!black!15',
  outcome: 'draw=blue!70!black, fill=blue!12',
  box: 'rectangle, rounded corners=2pt',
  bare: 'draw=none, fill=none',
  'doubly intervened': 'draw=orange!80!black, double, double distance=1.6pt, outer sep=1.6pt',
  experiment: 'rectangle, fill=violet, minimum size=9pt, inner sep=0pt',
  perfect: `path picture={\\draw[white, line width=1.1pt] (path picture bounding box.center) +(-2.3pt,-2.3pt) -- +(2.3pt,2.3pt) +(-2.3pt,2.3pt) -- +(2.3pt,-2.3pt);}`,
  'asked about': 'draw=blue!75!cyan!85!black, solid, line width=2.8pt',
  'on the path': 'draw=blue!75!cyan!85!black, line width=1.4pt',
  'inner set': 'preaction={draw=violet, solid, line width=13pt, opacity=0.45}',
  'conditioned on': 'rectangle, draw=black, fill=black!28, inner sep=0pt',
  directed: '->',
  bidirected: `<->, dash pattern=on 3.2pt off 2.3pt`,
  undirected: '-',
  'partially directed': `${CIRCLE}->`,
  nondirected: `${CIRCLE}-${CIRCLE}`,
  'partially undirected': `${CIRCLE}-`,
  inhibiting: '-{Bar[width=8pt, line width=1.4pt, sep=1.8pt]}',
  intervenes: 'violet',
  differs: 'preaction={draw=orange, -, solid, line width=6.5pt, opacity=0.45}',
  hedge: 'preaction={draw=violet, -, solid, line width=12pt, opacity=0.25}',
  'open path': 'blue!75!cyan!85!black, line width=1.7pt',
  'causal path': `green!45!black, ${pattern('line width=2.9pt, line cap=round, dash pattern=on 0pt off 14pt, dash phase=5pt, shorten >=8pt')}`,
  'biasing path': `red!75!black, ${pattern('line width=3.6pt, line cap=butt, dash pattern=on 0.7pt off 27.3pt, dash phase=23pt, shorten >=8pt')}`,
  refuted: 'red!75!black, line width=1.3pt, line join=round',
  district: 'color=tint!30',
  caption: `text=violet, align=center, inner sep=4pt, ${font(8)}`,
  'edge text': `fill=white, fill opacity=0.8, text opacity=1, align=center, inner sep=1pt, ${font(8)}`,
  heading: `align=center, ${font(10)}\\bfseries`,
  'legend text': `anchor=west, inner sep=0pt, text height=6pt, text depth=1pt, ${font(8)}`,
};

export type Style = keyof typeof STYLES;
