import { writeCgraph } from './cgraph';
import type { MatrixConvention } from './import/sources';
import { writeJson } from './json/write';
import type { ViewData } from './view-data';

export interface Format {
  /** In lower case, with the dot. */
  readonly extensions: readonly string[];
  readonly holdsNotes: boolean;
  /** The program that reads the format and answers questions by d-separation, if there is one. */
  readonly tool?: string;
  /** Tells `warn` what it drops. Throws a `RangeError`, with a message for the user, if it cannot hold the graph. */
  readonly write: (view: ViewData, warn: (message: string) => void) => string | Promise<string>;
}

export type TextFormatName =
  | 'cgraph'
  | 'json'
  | 'dagitty'
  | 'dot'
  | 'tetrad'
  | 'mermaid'
  | 'lavaan'
  | 'csv'
  | 'sif'
  | 'graphml'
  | 'node-link'
  | MatrixConvention;

const onDemand =
  (writer: Exclude<keyof typeof import('./foreign'), 'convert' | 'writeMatrix'>): Format['write'] =>
  async (view, warn) =>
    (await import('./foreign'))[writer](view, warn);

const matrix = (convention: MatrixConvention): Format => ({
  extensions: [],
  holdsNotes: false,
  write: async (view, warn) => (await import('./foreign')).writeMatrix(view, warn, convention),
});

/** Apart from the figures, so that the language server can write these without holding Graphviz. */
export const TEXT_FORMATS: Readonly<Record<TextFormatName, Format>> = {
  cgraph: { extensions: ['.cgraph'], holdsNotes: true, write: writeCgraph },
  json: { extensions: ['.json'], holdsNotes: true, write: writeJson },
  dagitty: { extensions: ['.dagitty'], holdsNotes: false, tool: 'DAGitty', write: onDemand('writeDagitty') },
  dot: { extensions: ['.dot', '.gv'], holdsNotes: true, write: onDemand('writeDot') },
  tetrad: { extensions: ['.tetrad'], holdsNotes: false, tool: 'Tetrad', write: onDemand('writeTetrad') },
  mermaid: { extensions: ['.mmd', '.mermaid'], holdsNotes: true, write: onDemand('writeMermaid') },
  lavaan: { extensions: ['.lav', '.lavaan'], holdsNotes: true, write: onDemand('writeLavaan') },
  csv: { extensions: ['.csv'], holdsNotes: false, write: onDemand('writeCsv') },
  sif: { extensions: ['.sif'], holdsNotes: false, write: onDemand('writeSif') },
  graphml: { extensions: ['.graphml'], holdsNotes: false, write: onDemand('writeGraphml') },
  'node-link': { extensions: [], holdsNotes: false, write: onDemand('writeNodeLink') },
  matrix: matrix('matrix'),
  lingam: matrix('lingam'),
  'pcalg-cpdag': matrix('pcalg-cpdag'),
  'pcalg-pag': matrix('pcalg-pag'),
  'causal-learn': matrix('causal-learn'),
};
