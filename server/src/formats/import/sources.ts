/** The formats that can be imported. Their readers are in readers.ts, which is loaded only for an import. */
export const MATRIX_CONVENTIONS = {
  matrix: { summary: 'an adjacency matrix in which the row causes the column' },
  lingam: { summary: "LiNGAM's weights, or any matrix in which the column causes the row" },
  'pcalg-cpdag': { summary: "pcalg's amat.cpdag, in which the column causes the row" },
  'pcalg-pag': { summary: "pcalg's amat.pag, with marks from 0 to 3" },
  'causal-learn': { summary: "causal-learn's matrix, with the marks -1, 1 and 2" },
} as const;

export type MatrixConvention = keyof typeof MATRIX_CONVENTIONS;

export const SOURCES = {
  dagitty: { summary: 'DAGitty model code, in either of its forms' },
  dot: { summary: 'Graphviz DOT' },
  tetrad: { summary: 'the graph text of Tetrad and causal-learn' },
  gml: { summary: 'GML, as NetworkX and DoWhy write it' },
  bif: { summary: 'the structure of a BIF network' },
  bnlearn: { summary: 'a model string, such as [a][b|a]' },
  csv: { summary: 'an edge list, in CSV or TSV' },
  json: { summary: "cgraph's own JSON" },
  sif: { summary: 'SIF, as Cytoscape and CellNOpt write it' },
  graphml: { summary: 'GraphML' },
  'node-link': { summary: "NetworkX's node-link JSON" },
  lavaan: { summary: "lavaan's model syntax, alone or in an R script" },
  mermaid: { summary: 'a Mermaid flowchart' },
  python: { summary: "Python's lists of edges, as pgmpy and NetworkX take and print them" },
  ...MATRIX_CONVENTIONS,
} as const;

export type SourceName = keyof typeof SOURCES;

export const SOURCE_NAMES = Object.keys(SOURCES) as readonly SourceName[];
