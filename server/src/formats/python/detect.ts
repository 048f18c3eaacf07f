/** The classes of pgmpy, NetworkX, CausalNex and causalgraphicalmodels, and the views that NetworkX prints. */
export const DIRECTED = String.raw`DAG|PDAG|ADMG|\w{0,20}Bayesian(?:Network|Model)|(?:Multi)?DiGraph|StructureModel|CausalGraphicalModel|(?:Out|In)(?:Multi)?Edge(?:Data)?View`;
export const UNDIRECTED = String.raw`(?:Multi|Undirected)?Graph|Markov(?:Network|Model)|(?:Multi)?Edge(?:Data)?View`;

const NAME = String.raw`(?:np\.\w+\()?(?:u?'[^'\n]{0,500}'|u?"[^"\n]{0,500}"|-?\d+)\)?`;
const SIGNS = new RegExp(
  String.raw`\.add_(?:weighted_)?edges_from\(|\.add_edge\(\s*${NAME}\s*,|^add_edges_from\(` +
    String.raw`|\b(?:${DIRECTED}|${UNDIRECTED})\(\s*(?:\w+\s*=\s*)?[[{]|=\s{0,20}(?:\w+\.){0,3}(?:${DIRECTED})\(` +
    String.raw`|(?:^(?:Out\[\d+\]: )?|=[ \t]{0,20})[[{]\s*\(\s*${NAME}\s*,\s*${NAME}\s*[,)]` +
    String.raw`|\bedge\w{0,20} ?= ?\[\s*[[(]`,
  'm',
);

const STRINGS = String.raw`\[\s*(?:'[^'\n]*'|"[^"\n]*")\s*,\s*(?:'[^'\n]*'|"[^"\n]*")\s*\]`;
/** Pairs with no list around them, or as lists. A matrix may have names in its first row only. */
const BARE = new RegExp(String.raw`^\s*(?:\(${NAME}, ?${NAME}[,)]|\[\s*${STRINGS}\s*(?:\]|,\s*${STRINGS}))`);

export const looksLikePython = (text: string): boolean =>
  BARE.test(text) || SIGNS.test(text.slice(0, 100_000).replace(/^[ \t]*#.*/gm, ''));
