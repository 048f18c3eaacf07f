/** The text formats that hold a graph but are not read, each with the way round. */
import { languagesOf, xmlRoot } from '../detect';
import { diagramStart } from '../mermaid/detect';

const VIA_PGMPY = (reader: string): string =>
  `load it with pgmpy's \`${reader}\`, and import what \`print(list(model.edges))\` prints`;
const VIA_TETRAD = 'save the graph from Tetrad as text, and import that';

const root = (pattern: RegExp) => (text: string) => pattern.test(xmlRoot(text) ?? '');
const has =
  (...patterns: RegExp[]) =>
  (text: string) =>
    patterns.every((pattern) => pattern.test(text));

const UNREAD: readonly (readonly [name: string, fits: (text: string) => boolean, remedy: string])[] = [
  ['XMLBIF', root(/^bif$/i), `save the network as plain BIF, or ${VIA_PGMPY('XMLBIFReader')}`],
  ["GeNIe's XDSL", root(/^smile$/), VIA_PGMPY('XDSLReader')],
  [
    "Tetrad's XML",
    (text) => root(/^(graph|bayesNet)$/)(text) && /<(variables|bnVariables)\b/.test(text),
    VIA_TETRAD,
  ],
  ['GEXF', root(/^gexf$/), 'export the graph from Gephi as GraphML, and import that'],
  ['an SVG picture', root(/^svg$/), 'import the text that it was drawn from'],
  ['a web page', root(/^html$/i), 'download the raw file, or copy the model from the page'],
  ['XML other than GraphML', root(/^(?!graphml$)./), 'export the graph as GraphML, DOT or an edge list'],
  [
    "Tetrad's JSON",
    has(/^\s*\{/, /"edgesSet"\s*:\s*\[|"node1"\s*:\s*\{|"nodeType"\s*:\s*"MEASURED"/),
    VIA_TETRAD,
  ],
  [
    "Cytoscape's JSON",
    has(/^\s*\{/, /"elements"\s*:\s*[{[]/),
    'export the network as SIF or GraphML, and import that',
  ],
  [
    'a manuscript',
    has(/^ {0,3}(?:```|~~~)[`~ {.]{0,10}cgraph\b/m),
    'move the graph from its fence into a .cgraph file',
  ],
  [
    'a notebook',
    has(/^\s*\{\s*"cells"\s*:/),
    'copy the cell that builds the graph into a file, and import that',
  ],
  [
    "Hugin's NET",
    has(
      /^[ \t]*(?:net|class[ \t]+\w+)\s{0,100}\{/m,
      /^[ \t]*(?:(?:discrete|continuous) )?node[ \t]+\w+\s{0,100}\{/m,
    ),
    "load it with bnlearn's `read.net`, and import what `write.bif` saves",
  ],
  [
    'TikZ',
    has(/^[ \t]*(?:\\begin\{tikz(?:picture|cd)\}|\\tikz\b)/m),
    'write its arrows as lines such as `a -> b` in a .cgraph file',
  ],
  [
    'a Mermaid diagram other than a flowchart',
    (text) =>
      /^(?:(?:sequence|class|state|er)Diagram(?:-v2)?|mindmap|gantt)[ \t]*\n/.test(diagramStart(text)),
    'write it as a `flowchart`',
  ],
];

const ADDRESS =
  /\bdownloadGraph\s*\(|^[\s"'<]{0,20}(?:https?:\/\/)?(?:www\.)?dagitty\.net\/(?:m\w|dags\.html\?id=)/;

/** A document may hold one of these beside a graph that is read. */
export function whyUnread(text: string): string | undefined {
  const start = text.slice(0, 100_000);
  const [name, , remedy] = UNREAD.find(([, fits]) => fits(start)) ?? [];
  if (!name && (!ADDRESS.test(start) || /^\s*\{/.test(start))) return undefined;
  if (!/^\s*\{/.test(text) ? languagesOf(text).length > 0 : languagesOf(text)[0] === 'node-link')
    return undefined;
  return name
    ? `it is ${name}, which is not read: ${remedy}`
    : 'it holds a DAGitty address, not the graph: open that address, and paste its model code into a .cgraph file';
}
