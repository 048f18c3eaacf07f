/** The edges as a list of strings, as py-causal and r-causal give them. */
export const STRINGS = /^\s*\[(?:\d+\])?\s*["']\S+ [<o-]-[>o-] \S/;

export const looksLikeTetrad = (text: string): boolean =>
  /^[ \t]*Graph (?:Nodes|Edges)[ \t]*:|^(?:\[1\] )?["']Graph Nodes:/im.test(text) ||
  /^\s*\/knowledge\s/.test(text) ||
  STRINGS.test(text) ||
  /^\s*1\. \S+ [<o-]-[>o-] \S/.test(text);

/** Edges with no numbers, as causal-learn prints them one by one. Other formats may start so too. */
export const looksLikeTetradEdges = (text: string): boolean =>
  /^\s*\S+ (?:-->|---|o->|o-o) \S+(?: +(?:\[|dd|pd|nl|pl).*)? *\n/.test(text) ||
  (/^\s*\S+ <-> \S+ *\n/.test(text) && /^\S+ (?:o->|o-o) \S+ *$/m.test(text));
