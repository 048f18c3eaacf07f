import { pairKey } from '../../protocol/edges';
import { ImportError } from '../import/reader';
import { ModelBuilder, type BuiltEdge, type BuiltNode, setAttribute, type Warn } from './model-builder';
import { DAGITTY_ROLES, position, VARIABLE_LINE } from './vocabulary';

interface Row {
  readonly text: string;
  readonly words: readonly string[];
  readonly line: number;
}

const COMMENT = /^(#|\/\/|```)/;
const MATRIX_ROW = /^[01\s]*$/;

/** Names are percent-encoded in this format, so none of the newer syntax can occur in it. */
export function isLineFormat(text: string): boolean {
  const lines = text
    .split(/[\n\r]/)
    .map((line) => line.trim())
    .filter((line) => !COMMENT.test(line));
  const start = lines.findIndex((line) => VARIABLE_LINE.test(line));
  if (start < 0 || lines.slice(0, start).some((line) => /[{[]/.test(line))) return false;
  return !lines.slice(start).some((line) => /[{["]|->|<-|@-[@-]|\s--|--\s|^(?=\S+$).+--/.test(line));
}

/** DAGitty's older format: a variable on each line, a blank line, then each variable with its children. */
export function readLineFormat(text: string, firstLine: number, warn: Warn): ModelBuilder {
  const lines = text.split('\n').flatMap((line, index) =>
    line.split('\r').map((part): Row => {
      const text = part.trim();
      return { text, words: text.replace(/,\s+(?=[-\d.])/g, ',').split(/\s+/), line: firstLine + index };
    }),
  );
  const rows = lines.filter(({ text }) => !COMMENT.test(text));
  const builder = new ModelBuilder();
  let at = rows.findIndex(({ text }) => VARIABLE_LINE.test(text));
  if (rows[at - 1]?.text)
    throw new ImportError(
      'a variable needs a status, such as `1`, and a title a blank line below it',
      rows[at - 1].line,
    );
  for (; at < rows.length; at++) {
    const { text, words } = rows[at];
    if (text === '') continue;
    const afterBlank = builder.nodes.size > 0 && rows[at - 1].text === '';
    if (afterBlank && (MATRIX_ROW.test(text) || !VARIABLE_LINE.test(text))) break;
    if (builder.nodes.has(decode(words[0]))) break;
    readVariable(builder, rows[at]);
  }
  const rest = rows.slice(at).filter(({ text }) => text !== '');
  if (rest.length > 0 && rest.every(({ text }) => MATRIX_ROW.test(text))) readMatrix(builder, rest);
  else readChildren(builder, rest, warn);
  return builder;
}

/** A name typed by hand may hold a `%` that encodes nothing. */
function decode(word: string): string {
  try {
    return decodeURIComponent(word);
  } catch {
    return word;
  }
}

function readVariable(builder: ModelBuilder, { text, words: [name, status, at], line }: Row): void {
  if (!VARIABLE_LINE.test(text))
    throw new ImportError(
      'a variable is a name and a status (1, E, O, A or U), with `%20` for a space',
      line,
    );
  const node = builder.node(decode(name));
  node.roles.push(...[...status].flatMap((letter) => DAGITTY_ROLES.get(letter.toLowerCase()) ?? []));
  const pos = at && position(at.slice(1));
  if (pos) setAttribute(node, 'pos', pos);
}

function readChildren(builder: ModelBuilder, rows: readonly Row[], warn: Warn): void {
  /** Those read so far, by the numbers of their ends. */
  const arrows = new Map<string, BuiltEdge>();
  const find = (word: string, line: number): BuiltNode | undefined => {
    const node = builder.nodes.get(decode(word));
    if (!node) warn(`\`${decode(word)}\` is not among the variables above, so its edges are dropped`, line);
    return node;
  };
  const arrow = (from: BuiltNode, to: BuiltNode, line: number): BuiltEdge => {
    const key = pairKey({ from: from.index, to: to.index });
    const edge = arrows.get(key) ?? builder.edge(from, '->', to, line);
    arrows.set(key, edge);
    // The format spells `<->` as an edge each way.
    if (edge.from !== from) edge.kind = '<->';
    return edge;
  };
  for (const { words, line } of rows) {
    const parent = find(words[0], line);
    if (!parent) continue;
    let edge: BuiltEdge | undefined;
    for (const word of words.slice(1)) {
      const pos = word.startsWith('@') && position(word.slice(1));
      if (pos) {
        if (edge) setAttribute(edge, 'pos', pos);
        continue;
      }
      const child = find(word, line);
      edge = child && arrow(parent, child, line);
    }
  }
}

function readMatrix(builder: ModelBuilder, rows: readonly Row[]): void {
  const nodes = [...builder.nodes.values()];
  const cells = rows.flatMap(({ words }) => words);
  const [size, { line }] = [nodes.length, rows[0]];
  if (cells.length !== size * size)
    throw new ImportError(
      `the matrix has ${cells.length} entries, but ${size} variables need ${size * size}`,
      line,
    );
  cells.forEach((cell, index) => {
    if (cell === '1') builder.edge(nodes[Math.floor(index / size)], '->', nodes[index % size], line);
  });
}
