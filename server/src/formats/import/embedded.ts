/** DOT and GML as they stand in a script's strings, which is how DoWhy and DiagrammeR take them, or in a document's fences. */
import { ImportError } from './reader';
import { lineAt, nextMatch } from './text-cursor';

/** A comment, or a quote or a fence just before the text's `start`. */
const opener = (start: string): RegExp =>
  new RegExp(String.raw`#.*|("""|'''|["']|^\x60{3})(?:(?<=\x60).*)?(?=(?:\s|\\n|\\\n){0,200}${start})`, 'gm');

const OPENERS = {
  // Doubled braces are a template's. `graph` is also our word, so it takes a fence that says DOT.
  dot: opener(
    String.raw`(?:strict\s+)?(?:digraph|graph(?<=\x60\{?(?:dot|graphviz)\}?\s{1,20}graph))\b[^{}\n]{0,100}\s{0,100}\{(?!\{)`,
  ),
  gml: opener(String.raw`graph\s*\[(?:\s|\\n){0,200}(?:directed|multigraph|name|node)\b`),
};
const ESCAPES: Readonly<Record<string, string>> = {
  // It ends a comment, but starts no line of the file.
  n: '\r',
  r: ' ',
  t: ' ',
  '\n': '\n',
  '"': '"',
  "'": "'",
  '\\': '\\',
};

type Language = keyof typeof OPENERS;

export const embeds = (text: string, language: Language): boolean =>
  nextMatch(OPENERS[language], text, 0) !== null;

/** The text with nothing but its line ends left outside the graphs. */
export function embeddedGraphs(text: string, language: Language): string {
  let [graphs, offset] = ['', 0];
  for (let match; (match = nextMatch(OPENERS[language], text, offset));) {
    const [start, closer] = [match.index + match[0].length, match[1]];
    const end = stringEnd(text, start, closer);
    if (end < 0)
      throw new ImportError('the string that holds the graph is never closed', lineAt(text, start));
    const body = text.slice(start, end);
    if (closer !== '```' && !body.includes(language === 'dot' ? '}' : ']'))
      throw new ImportError(
        'code is not run, and the graph does not end within its string: import the text that the code makes',
        lineAt(text, start),
      );
    graphs += text.slice(offset, start).replace(/[^\n]+/g, ' ');
    graphs += closer === '```' ? body : unescaped(body);
    offset = end + closer.length;
  }
  return graphs;
}

export const unescaped = (body: string): string =>
  body.replace(/\\(?:u([\da-fA-F]{4})|([^]))/g, (escape, code: string | undefined, sign: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : (ESCAPES[sign] ?? escape),
  );

/** Where `closer` next stands with no backslash before it, or -1. */
export function stringEnd(text: string, start: number, closer: string): number {
  for (let end = start; end < text.length; end += text[end] === '\\' ? 2 : 1)
    if (text.startsWith(closer, end)) return end;
  return -1;
}
