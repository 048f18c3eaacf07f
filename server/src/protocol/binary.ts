/** Names a file that is not text, whether the command, the editor or an import meets it. */

const UNPACK = 'Unpack it, and import the file inside';
const SHEET = 'Save the sheet as CSV, and import that';
const SOURCE = 'Import the text that the graph was drawn from';

/* eslint-disable no-control-regex -- These are the bytes with which the formats begin. */
const PACKED = /^(?:\x1f\uFFFD|BZh\d1AY|\uFFFD7zXZ)/;
const ZIP = /^PK\x03\x04/;
const OFFICE = /^(?:PK\x03\x04|\uFFFD\uFFFD\x11)/;

/** The first that fits counts. A name is asked for only where several formats begin alike. */
const BINARIES: readonly (readonly [start: RegExp, what: string, remedy: string, name?: RegExp])[] = [
  [
    PACKED,
    "R's saved data",
    'Load it in R, and import the edges that `write.csv` saves',
    /\.(rds|rda|rdata)$/i,
  ],
  [PACKED, 'a compressed file', UNPACK],
  [OFFICE, 'a document', 'Copy the graph into a text file, and import that', /\.(docx?|pptx?|od[tp])$/i],
  [OFFICE, 'a workbook', SHEET, /\.(xls[xmb]?|ods|numbers)$/i],
  [/^PK\x03\x04[^]*(?:xl\/|opendocument\.spreadsheet)|^\uFFFD\uFFFD\x11/, 'a workbook', SHEET],
  [ZIP, 'a Cytoscape session', 'Export the network as SIF or GraphML, and import that', /\.cys$/i],
  [ZIP, 'a zip archive', UNPACK],
  [/^(?:7z\uFFFD\uFFFD|Rar!\x1a|\(\uFFFD\/\uFFFD|[^]{150,257}\0ustar)/, 'an archive', UNPACK],
  [/^%PDF-/, 'a PDF', SOURCE],
  [/^(?:\uFFFDPNG|\uFFFD{3,4}\0|GIF8[79]a)/, 'a picture', SOURCE],
  [/^\uFFFDNUMPY/, "NumPy's saved array", 'Save it with `numpy.savetxt`, and import that'],
  [
    /^\uFFFD[\x02-\x05]/,
    'a Python pickle',
    'Load it in Python, and import what `print(list(g.edges))` prints',
  ],
];
/* eslint-enable no-control-regex */

/** The content is bytes, or what a UTF-8 decoder made of them. */
export function whyBinary(content: string | Uint8Array, fileName = ''): string | undefined {
  const start = content.slice(0, 2_000);
  const text = typeof start === 'string' ? start : new TextDecoder().decode(start);
  const [, what, remedy] =
    BINARIES.find(([magic, , , name]) => magic.test(text) && name?.test(fileName) !== false) ?? [];
  return what && `it is ${what}, not a text file. ${remedy}`;
}
