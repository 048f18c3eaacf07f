import type { Job } from '../../base/job';
import { escapeMarkdown as escape } from '../../base/markdown';
import { shortened } from '../../base/wording';

/** One thing that a hover describes. None of its text is markup. */
export interface Card {
  readonly title: string;
  readonly subtitle: string;
  readonly rows: readonly Row[];
}

/** A row without text is left out. */
export interface Row {
  readonly label: string;
  /** A job, if it may take long. */
  readonly text: Text | Job<Text>;
}

/** Prose, and code: names, targets and formulas. */
export type Text = readonly (string | { readonly code: string })[];

const MOST_IN_A_ROW = 20;

/** The first few items as code, and how many more there are. */
export function codes<Item>(
  items: ArrayLike<Item>,
  write: (item: Item) => string,
  most = MOST_IN_A_ROW,
): Text {
  const { shown, more } = shortened(items, most);
  const pieces = shown.flatMap((item) => [', ', { code: write(item) }]).slice(1);
  return more ? [...pieces, `, ${more}`] : pieces;
}

export const jobsOf = (cards: readonly Card[]): Job<Text>[] =>
  cards.flatMap(({ rows }) => rows.flatMap(({ text }) => ('advance' in text ? [text] : [])));

const PENDING: Text = ['still being worked out; hover again in a moment'];

function writeRows(
  rows: readonly Row[],
  prose: (text: string) => string,
  code: (text: string) => string,
): [label: string, text: string][] {
  return rows.flatMap(({ label, text }) => {
    const pieces = 'advance' in text ? (text.result ?? PENDING) : text;
    const written = pieces.map((piece) => (typeof piece === 'string' ? prose(piece) : code(piece.code)));
    return pieces.length > 0 ? [[prose(label), written.join('')]] : [];
  });
}

/** Only a run of as many backticks ends a code span. A name with one is quoted, so none is first or last. */
function codeSpan(text: string): string {
  const longest = (text.match(/`+/g) ?? ['']).reduce((a, b) => (b.length > a.length ? b : a));
  return `${longest}\`${text}\`${longest}`;
}

export const toMarkdown = (cards: readonly Card[]): string =>
  cards
    .map(({ title, subtitle, rows }) =>
      [
        `**${escape(title)}** · ${escape(subtitle)}\n`,
        ...writeRows(rows, escape, codeSpan).map(([label, text]) => `- **${label}:** ${text}`),
      ].join('\n'),
    )
    .join('\n\n---\n\n');

/** `"2"` is the same node as `2`, and cannot be taken for a count. */
const quoteNumber = (code: string): string => (/^[\d.]+$/.test(code) ? `"${code}"` : code);

export const toPlainText = (cards: readonly Card[]): string =>
  cards
    .map(({ title, subtitle, rows }) =>
      [`${title} · ${subtitle}`, ...writeRows(rows, String, quoteNumber).map((row) => row.join(': '))].join(
        '\n',
      ),
    )
    .join('\n\n');
