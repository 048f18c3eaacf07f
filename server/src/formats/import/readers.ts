import { readBif } from '../bif/read';
import { readDagitty } from '../dagitty/read';
import { BARE_ROLE } from '../dagitty/vocabulary';
import { languagesOf, sourceOfExtension } from '../detect';
import { readDot } from '../dot/read';
import { looksLikeEdgeList, readEdgeList } from '../edge-list/read';
import { embeddedGraphs, embeds } from './embedded';
import { readGml } from '../gml/read';
import { readJson } from '../json/read';
import { readGraphml } from '../graphml/read';
import { readLavaan } from '../lavaan/read';
import { readMermaid } from '../mermaid/read';
import { readNodeLink } from '../node-link/read';
import { looksLikePython } from '../python/detect';
import { readPython } from '../python/read';
import { readSif } from '../sif/read';
import { looksLikeMatrix, readMatrix } from '../matrix/read';
import { readModelString } from '../bnlearn/read';
import type { Reader } from './reader';
import { opensAsGraph } from '../shared/opening';
import type { SourceName } from './sources';
import { looksLikeTetradEdges } from '../tetrad/detect';
import { readTetrad } from '../tetrad/read';

/** A text that does not open as the language may be a script or a document that holds it. */
function orEmbedded(language: 'dot' | 'gml', read: Reader): Reader {
  return (text) => {
    if (opensAsGraph(text) || !embeds(text, language)) return read(text);
    const { graphs, warnings } = read(embeddedGraphs(text, language));
    const message = 'read the graphs that are written out, and skipped the code or text around them';
    return { graphs, warnings: [{ message }, ...warnings] };
  };
}

export const READERS: Readonly<Record<SourceName, Reader>> = {
  dagitty: readDagitty,
  dot: orEmbedded('dot', readDot),
  tetrad: readTetrad,
  gml: orEmbedded('gml', readGml),
  bif: readBif,
  bnlearn: readModelString,
  // A printed list of pairs is an edge list too.
  csv: (text) =>
    (/^\s*(?:\w+ *[(=] *)?\[\s*\(/.test(text) && looksLikePython(text) ? readPython : readEdgeList)(text),
  json: readJson,
  sif: readSif,
  graphml: readGraphml,
  'node-link': readNodeLink,
  lavaan: readLavaan,
  mermaid: readMermaid,
  python: readPython,
  matrix: (text) => readMatrix(text, 'matrix'),
  lingam: (text) => readMatrix(text, 'lingam'),
  'pcalg-cpdag': (text) => readMatrix(text, 'pcalg-cpdag'),
  'pcalg-pag': (text) => readMatrix(text, 'pcalg-pag'),
  'causal-learn': (text) => readMatrix(text, 'causal-learn'),
};

/** DAGitty needs no `dag { }` around its edges. */
const BARE_ARROWS = /^[\p{L}\p{N}_.]+[ \t]*(?:->|<-)/u;

/** The content decides, and the extension only where that fits several formats or none. `matrix` is any matrix. */
export function detect(text: string, extension: string): SourceName | undefined {
  const named = sourceOfExtension(extension);
  const fitting = languagesOf(text, { mayBeTable: named === 'csv' || extension === 'cgraph' });
  if (fitting.length > 0) return fitting.find((name) => name === named) ?? fitting[0];
  // Genes that go by their numbers would pass for a matrix.
  if (named === 'sif') return named;
  const hasArrows = BARE_ARROWS.test(text.trimStart());
  // Many arrows on one line would be past a table's limits, so the start must do.
  const table = hasArrows ? text.slice(0, 10_000) : text;
  if (looksLikeMatrix(table)) return 'matrix';
  // Almost any lines of words could be a table, so a broken DOT file is better explained by the DOT reader.
  // Our own text needs no import, and read as DAGitty it would lose its experiments.
  if (named !== undefined || extension === 'cgraph') return named;
  if (BARE_ROLE.test(text.slice(0, 10_000)) && /->|<-/.test(text)) return 'dagitty';
  if (looksLikeTetradEdges(text)) return 'tetrad';
  if (looksLikeEdgeList(table)) return 'csv';
  return hasArrows ? 'dagitty' : undefined;
}
