// Collects a report's Markdown. All that it is given is text, so no name or label can become markup.
import { escapeMarkdown } from '../../base/markdown';
import { shortened } from '../../base/wording';
import { FIGURE_LABEL } from '../../protocol/report';
import { formatName } from '../../syntax/text/names';
import { type Assumption, assumptionNotes } from '../assumptions';
import { REFERENCES, type Reference } from './references';

type Maybe = string | false | undefined;

const MOST_NAMED = 12;

/** `a, b and c`, or `a, b and 9 others`. */
export function inWords(items: readonly string[], joiner = 'and'): string {
  const { shown, more } = shortened(items, MOST_NAMED);
  const all = more ? [...shown, `${items.length - shown.length} others`] : shown;
  return all.length > 1 ? `${all.slice(0, -1).join(', ')} ${joiner} ${all.at(-1)}` : all.join('');
}

/** A graph that the text does not name is `main`. */
export const titleOf = ({ name }: { readonly name: string }): string =>
  name === 'main' ? 'the model' : formatName(name);

export const namesInWords = (names: readonly string[]): string => inWords(names.map(formatName));

const SIGNS: Readonly<Record<string, string>> = { '->': '→', '<-': '←', '<->': '↔', '--': '—', '_||_': '⊥' };

/** The language's signs as they are printed. A quoted name keeps its own. */
const typeset = (text: string): string =>
  escapeMarkdown(
    text.replace(/"(?:\\.|[^"\\])*"|(?<= )(?:<->|->|<-|--|_\|\|_)(?= )/g, (sign) => SIGNS[sign] ?? sign),
  );

/** Most sentences get no capital, as they may start with a name. */
const ended = (text: string): string => text.replace(/^the model/, 'The model').replace(/(?<![.:?])$/, '.');

const prose = (sentences: readonly Maybe[]): string =>
  typeset(sentences.flatMap((each) => (each ? ended(each) : [])).join(' '))
    // Such a name at the start of a line would begin a list.
    .replace(/^(\d+)\.(?= )/, '$1\\.');

const ASSUMES = assumptionNotes([{ clause: '' }])[0].slice(0, -1);

export class Writer {
  readonly assumed = new Set<string>();
  readonly cited = new Set<Reference>();
  private readonly blocks: string[] = [];

  get markdown(): string {
    return `${this.blocks.join('\n\n')}\n`;
  }

  heading(text: string, level = 2): void {
    this.blocks.push(`${'#'.repeat(level)} ${escapeMarkdown(text)}`);
  }

  paragraph(...sentences: Maybe[]): void {
    if (sentences.some(Boolean)) this.blocks.push(prose(sentences));
  }

  /** Each item is one or more sentences. */
  list(items: readonly (readonly Maybe[])[]): void {
    if (items.length > 0) this.blocks.push(items.map((item) => `- ${prose(item)}`).join('\n'));
  }

  /** A column with nothing in it is left out. */
  table(headers: readonly string[], rows: readonly (readonly string[])[]): void {
    const kept = [...headers.keys()].filter((column) => rows.some((row) => row[column] !== ''));
    const line = (cells: readonly string[]): string =>
      `| ${kept.map((column) => cells[column]).join(' | ')} |`;
    const body = rows.map((row) => line(row.map(typeset)));
    if (rows.length > 0)
      this.blocks.push([line(headers), line(headers.map(() => '---')), ...body].join('\n'));
  }

  formula(text: string): void {
    this.blocks.push(`> ${escapeMarkdown(text)}`);
  }

  /** One line. It is indented, as no fence is safe from every name. */
  code(text: string): void {
    this.blocks.push(`    ${text}`);
  }

  /** It names no graph, as some readers of Markdown put this text into HTML unescaped. */
  figure(): void {
    this.blocks.push(`![The causal graph][${FIGURE_LABEL}]`);
  }

  /** `(Holm 1979)` */
  cite(...sources: Reference[]): string {
    for (const source of sources) this.cited.add(source);
    return `(${sources.map((source) => REFERENCES[source][0]).join('; ')})`;
  }

  assume(all: readonly Assumption[] = []): void {
    for (const { clause } of all) this.assumed.add(clause);
  }

  /** The other notes. Those on assumptions are kept for their own section. */
  withoutAssumptions(notes: readonly string[]): string[] {
    const isAssumption = (note: string): boolean => note.startsWith(ASSUMES);
    this.assume(notes.filter(isAssumption).map((note) => ({ clause: note.slice(ASSUMES.length, -1) })));
    return notes.filter((note) => !isAssumption(note));
  }
}
