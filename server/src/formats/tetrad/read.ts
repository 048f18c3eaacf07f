/** The graph text of Tetrad and causal-learn. It does not name its kind of graph, which kind.ts infers. */
import { edgeWithMarks, type EndMark } from '../../protocol/edges';
import type { EdgeData, NodeData } from '../../protocol/protocol';
import type { ViewData } from '../view-data';
import { checkLimit, ImportError, type ImportWarning, type ParsedFile } from '../import/reader';
import { STRINGS } from './detect';
import { tetradKind } from './kind';
import { countLines } from '../import/text-cursor';

interface Row {
  readonly text: string;
  readonly line: number;
}

interface Listing {
  nodes?: Row[];
  edges?: Row[];
}

const markOf = (sign: string): EndMark => (sign === '-' ? 'tail' : sign === 'o' ? 'circle' : 'arrow');
const SPACED_MARK = /\s([<o-]-[>o-])\s/;
const TIGHT_MARK = /(-->|<--|<->|---)/;
const findMark = (text: string): RegExpExecArray | null => SPACED_MARK.exec(text) ?? TIGHT_MARK.exec(text);
/** The whole text as one string, as R and a Python prompt show it. */
const LITERAL = /["'](Graph Nodes:\\n.*)["']/;
/** A bootstrap also lists the pairs that it leaves without an edge. */
const NO_EDGE = /^[^[]*\s\.[.-]\.\s/;
const HEADING = /^"?Graph\s+(Nodes|Edges)\s*:[\s"]*(.*)/i;
const OTHER_HEADING = /^(?:Graph\s[\w ]*|[\w ]{0,100}triples\b[^:]*):|^\/knowledge$/i;
const NUMBER = /^\d+\.\s+/;
const PROPERTIES = /^(?:(?:dd|pd|nl|pl)(?:\s+|$))+/;

/** The text as Tetrad would save it. */
const unquoted = (text: string): string =>
  STRINGS.test(text)
    ? Array.from(text.matchAll(/(["'])(.*?)\1/g), (match) => match[2]).join('\n')
    : (LITERAL.exec(text)?.[1].replaceAll('\\n', '\n') ?? text);

export function readTetrad(text: string): ParsedFile {
  const warnings: ImportWarning[] = [];
  const listings = splitListings(unquoted(text), warnings);
  if (listings.length === 0 && /^\/knowledge/m.test(text))
    throw new ImportError(
      "this is Tetrad's background knowledge, which constrains a search and is not a graph",
    );
  if (listings.length === 0)
    throw new ImportError("there is no graph here: Tetrad's text has `Graph Nodes:` and `Graph Edges:`");
  const graphs = listings.map((listing, index) =>
    readListing(listing, listings.length === 1 ? 'main' : `G${index + 1}`, warnings),
  );
  return { graphs, warnings };
}

/** Sorts the lines into sections. What comes before the first, such as a search's log, is not part of the graph. */
function splitListings(text: string, warnings: ImportWarning[]): Listing[] {
  checkLimit('lines', countLines(text));
  const listings: Listing[] = [];
  let section: 'before' | 'nodes' | 'edges' | 'other' = 'before';
  const hasHeading = /^[^\S\n]*"?Graph[^\S\n]+(?:Nodes|Edges)[^\S\n]*:/im.test(text);
  for (const [index, whole] of text.split('\n').entries()) {
    const [row, line] = [whole.trim(), index + 1];
    if (!hasHeading && section === 'before' && /\w/.test(row) && findMark(row)) {
      listings.push({ edges: [] });
      section = 'edges';
    }
    const heading = HEADING.exec(row);
    const text = heading ? heading[2] : row;
    if (heading) {
      section = heading[1].toLowerCase() === 'nodes' ? 'nodes' : 'edges';
      if (section === 'nodes' || listings.at(-1)?.edges || listings.length === 0)
        checkLimit('graphs', listings.push({}));
      listings[listings.length - 1][section] = [];
    }
    if (section === 'before' || /^(?:[\s"]*$|```|[-=]+$)/.test(text)) continue;
    const listing = listings[listings.length - 1];
    const isEdge = findMark(text) !== null;
    if (section === 'edges' && /^(#|\/\/)/.test(text)) continue;
    if (!heading && !isEdge && OTHER_HEADING.test(text)) {
      if (section !== 'other' || /:$|^\//.test(text))
        warnings.push({ message: `the section \`${text.split(/[(:]/)[0].trim()}\` is dropped`, line });
      section = 'other';
    } else if (section === 'other') {
      if (isEdge) warnings.push({ message: `\`${text}\` is outside \`Graph Edges:\` and is dropped`, line });
    } else if (section === 'nodes' && !SPACED_MARK.test(text)) listing.nodes?.push({ text, line });
    else if (NO_EDGE.test(text))
      warnings.push({ message: `\`${text.split('[')[0].trim()}\` means no edge and is dropped`, line });
    else if (isEdge || NUMBER.test(text) || /->|<-|--/.test(text))
      checkLimit('edges', (listing.edges ??= []).push({ text, line }));
    else warnings.push({ message: `\`${text.slice(0, 60)}\` is not an edge and is dropped`, line });
  }
  return listings;
}

function readListing(listing: Listing, name: string, warnings: ImportWarning[]): ViewData {
  const nodes = readNodes(listing.nodes ?? [], listing.edges ?? []);
  const edges = (listing.edges ?? []).map((row) => {
    const edge = readEdge(row, nodes);
    for (const name of [edge.from, edge.to]) {
      if (nodes.has(name)) continue;
      checkLimit('nodes', nodes.set(name, { name, roles: [] }).size);
      const message = `\`${name}\` is not under \`Graph Nodes:\`, and is added as a node`;
      if (listing.nodes) warnings.push({ message, line: row.line });
    }
    return edge;
  });
  const { kind, doubt } = tetradKind(edges);
  if (doubt) warnings.push({ message: doubt });
  return { name, kind, nodes: [...nodes.values()], edges, experiments: [] };
}

function readNodes(rows: readonly Row[], edges: readonly Row[]): Map<string, NodeData> {
  // Tetrad's separator was a space at first, and then a comma.
  const used = [';', ','].find((mark) => rows.some(({ text }) => text.includes(mark)));
  const separator = used ?? (rows.length === 1 ? /\s/ : ';');
  const nodes = new Map<string, NodeData>();
  // A name such as `[Ca]` has its brackets in the edges too.
  const bracketed = new Set(edges.flatMap(({ text }) => text.match(/(?<!\S)\[[^\s[\]]+\](?!\S)/g) ?? []));
  for (const item of rows.flatMap(({ text }) => text.split(separator))) {
    const whole = item.trim();
    const role = /^\(.+\)$/.test(whole)
      ? 'latent'
      : /^\[.+\]$/.test(whole) && !bracketed.has(whole) && 'selection';
    const name = role ? whole.slice(1, -1) : whole;
    if (name !== '') nodes.set(name, { name, roles: role ? [role] : [] });
    checkLimit('nodes', nodes.size);
  }
  return nodes;
}

function readEdge({ text, line }: Row, nodes: ReadonlyMap<string, NodeData>): EdgeData {
  const mark = findMark(text);
  const numbered = text.slice(0, mark?.index).trim();
  const tight = numbered.replace(/^\d+\./, '');
  const left = !nodes.has(numbered) && nodes.has(tight) ? tight : numbered.replace(NUMBER, '');
  const rest = mark ? text.slice(mark.index + mark[0].length).trim() : '';
  if (!mark || rest === '' || (!nodes.has(left) && /^(\d+\.)?$|^\[/.test(left)))
    throw new ImportError(
      `\`${text.slice(0, 60)}\` is not an edge: Tetrad writes two names around \`-->\`, \`---\`, \`<->\`, \`o->\` or \`o-o\``,
      line,
    );
  const right = rest.slice(0, nameLength(rest, nodes));
  if (!nodes.has(right) && findMark(right)) throw new ImportError('Tetrad has one edge on each line', line);
  const unwrapped = (name: string): string =>
    !nodes.has(name) && /^\(.+\)$/.test(name) && nodes.has(name.slice(1, -1)) ? name.slice(1, -1) : name;
  const edge = edgeWithMarks(unwrapped(left), markOf(mark[1][0]), markOf(mark[1][2]), unwrapped(right));
  const attributes = annotations(rest.slice(right.length).trim(), line);
  return attributes ? { ...edge, attributes } : edge;
}

/** A name may hold spaces, so it ends where a listed name does, or else where annotations start. */
function nameLength(rest: string, nodes: ReadonlyMap<string, NodeData>): number {
  if (nodes.has(rest)) return rest.length;
  const ends = Array.from(rest.matchAll(/(?<!\s)\s+(?=\[|(?:dd|pd|nl|pl)(?:\s|$))/g), ({ index }) => index);
  return ends.slice(0, 20).findLast((end) => nodes.has(rest.slice(0, end))) ?? ends[0] ?? rest.length;
}

/** Tetrad prints the properties (`dd nl`) before or after the bootstrap frequencies, depending on its version. */
function annotations(suffix: string, line: number): Record<string, string> | undefined {
  if (suffix === '') return undefined;
  const before = PROPERTIES.exec(suffix)?.[0] ?? '';
  const words = suffix.slice(before.length).split(/(?<=[;\s])/);
  const end = words.findLastIndex((word) => !/^(dd|pd|nl|pl)?\s*$/.test(word)) + 1;
  const tetrad = `${before} ${words.slice(end).join('')}`.trim().replace(/\s+/g, ' ');
  const bootstrap = words.slice(0, end).join('').trim();
  if (bootstrap !== '' && !bootstrap.startsWith('['))
    throw new ImportError(
      `\`${bootstrap.slice(0, 60)}\` after an edge is not one of Tetrad's annotations`,
      line,
    );
  return { ...(tetrad && { tetrad }), ...(bootstrap && { bootstrap }) };
}
