/**
 * What every import shares. The text is unwrapped, its format is detected, that format's reader runs, and the graphs are
 * cleaned and written as `.cgraph` text.
 */
import { whyBinary } from '../../protocol/binary';
import { formatName } from '../../syntax/text/names';
import { writeCgraph } from '../cgraph';
import { NOT_UTF8 } from '../encoding';
import { arrowheadAtUndirected, hasFeedback } from '../shared/block-kind';
import { namer } from '../shared/renaming';
import type { NumberedView } from '../view-data';
import { checkExpandedSize, clean, writable } from './clean';
import { isAboutKind, withKind } from './given-kind';
import { checkLimit, ImportError, type ImportWarning } from './reader';
import { printoutIn } from '../matrix/heading';
import { detect, READERS } from './readers';
import type { SourceName } from './sources';
import { lineAt } from './text-cursor';
import { whyUnread } from './unread';
import { unwrapped } from './unwrap';

export interface ConvertOptions {
  readonly from?: SourceName;
  readonly fileName?: string;
  /** The kind of every block, in place of the one that the edges suggest. */
  readonly kind?: NumberedView['kind'];
  /** Names that the new graphs must not have. */
  readonly taken?: readonly string[];
}

export type Conversion =
  | {
      readonly kind: 'converted';
      readonly from: SourceName;
      readonly text: string;
      readonly warnings: readonly ImportWarning[];
    }
  | { readonly kind: 'refused'; readonly reason: string }
  | { readonly kind: 'unknown-format' }
  | { readonly kind: 'unknown-convention' };

const MOST_WARNINGS = 100;

export function convert(source: string, options: ConvertOptions): Conversion {
  try {
    checkLimit('characters', source.length);
    const binary = whyBinary(source, options.fileName);
    if (binary) throw new ImportError(binary);
    return convertLines(source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'), options);
  } catch (error) {
    // No reader recurses deeply, but a pattern runs out of stack on one vast token.
    if (error instanceof RangeError)
      return { kind: 'refused', reason: 'a name or a quoted text in it is millions of characters long' };
    if (!(error instanceof ImportError)) throw error;
    return { kind: 'refused', reason: located(error) };
  }
}

function convertLines(lines: string, options: ConvertOptions): Conversion {
  const { from: given, fileName = '', kind, taken = [] } = options;
  checkDecoded(lines);
  const text = unwrapped(lines.endsWith('\n') ? lines : `${lines}\n`);
  if (text.trim() === '') throw new ImportError('it is empty');
  const unread = whyUnread(text);
  if (unread) throw new ImportError(unread);
  const [stem, ...suffixes] = fileName.split(/[/\\]/).at(-1)!.split('.');
  const extension = suffixes.at(-1)?.toLowerCase() ?? '';
  const stated = given === undefined ? printoutIn(text)?.convention : undefined;
  const from = given ?? (stated === 'showAmat' ? 'matrix' : stated) ?? detect(text, extension);
  if (from === undefined) return { kind: 'unknown-format' };
  if (from === 'matrix' && (given ?? stated) === undefined) return { kind: 'unknown-convention' };

  const { warnings: ofReader, ...parsed } = READERS[from](text);
  const graphs = (kind !== 'pag' && kind && parsed.asWritten) || parsed.graphs;
  if (graphs.length === 0) throw new ImportError('it holds no graph');
  checkLimit('graphs', graphs.length);
  checkExpandedSize(graphs);
  const all = ofReader.filter(({ message }) => !kind || !isAboutKind(message, kind));
  const free = namer(taken);
  const blocks = graphs.map((graph) => {
    const isNamed = graph.name !== '' && (graph.name !== 'main' || from === 'json');
    const name = free(isNamed ? writable(graph.name) : nameFromStem(stem));
    const prefix = graphs.length > 1 ? `in ${formatName(name)}, ` : '';
    const cleaned = clean(withKind(graph, kind), (message) => all.push({ message: prefix + message }));
    if (from === 'dagitty' || from === 'tetrad' || from === 'lavaan')
      for (const message of otherAnswers(cleaned)) all.push({ message: prefix + message });
    return writeCgraph({ ...cleaned, name, notes: graph.notes?.map(commentText) });
  });
  const warnings = abridged(all).map((warning) => ({ ...warning, message: commentText(warning.message) }));
  const comments = warnings.map((warning) => `// Import warning: ${located(warning)}\n`).join('');
  return { kind: 'converted', from, text: [...(comments ? [comments] : []), ...blocks].join('\n'), warnings };
}

/** DAGitty, Tetrad and a linear model take a path's marks as they stand, as an `lmg` does. */
function* otherAnswers({ kind, edges, numbers }: NumberedView): Generator<string> {
  if (kind !== 'graph' && kind !== 'mag') return;
  const remedy = `change \`${kind}\` to \`lmg\``;
  if (hasFeedback(edges, numbers))
    yield `feedback is read by σ-separation, which may find fewer independencies than d-separation: for those, ${remedy}`;
  const node = arrowheadAtUndirected(edges);
  if (node !== undefined)
    yield `an arrowhead meets \`--\` at ${formatName(node)}, where selection opens the colliders above it: to leave them closed, ${remedy}`;
}

/** A decoder puts U+FFFD for every byte that is not UTF-8, which merges names. UTF-16 leaves null characters. */
function checkDecoded(text: string): void {
  const at = text.search(/[\0\uFFFD]/);
  if (at < 0) return;
  throw new ImportError(
    `${NOT_UTF8} from the program that wrote it, as a character on line ${lineAt(text, at)} is unreadable`,
  );
}

const nameFromStem = (stem: string): string =>
  stem
    .normalize()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join('_') ?? 'main';

const commentText = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim();

const located = ({ message, line }: ImportWarning): string =>
  line === undefined ? message : `line ${line}: ${message}`;

/** Those on single lines can be as many as the lines. Those on the whole file are few, and all stay. */
function abridged(warnings: readonly ImportWarning[]): ImportWarning[] {
  let onLines = 0;
  const kept = warnings.filter(({ line }) => line === undefined || ++onLines <= MOST_WARNINGS);
  const more = warnings.length - kept.length;
  return more === 0 ? kept : [...kept, { message: `${more} more warnings on single lines are not shown` }];
}
