// The `cgraph` fences of a Markdown, Quarto or R Markdown file, which together are one study.

/** What is needed of one of markdown-it's tokens. */
export interface MarkdownToken {
  readonly type: string;
  readonly info: string;
  readonly content: string;
  readonly map: readonly [first: number, end: number] | null;
}

export interface Fence {
  /** The first line of its text, counted from 0. */
  readonly line: number;
  readonly lines: readonly string[];
}

/** `cgraph`, `{cgraph}`, `{cgraph label, echo=FALSE}`, `{.cgraph}` or `{#lst-study .cgraph}`. */
const INFO = /^\s*(?:\{\s*\.?|\{[^}]*\s\.)?cgraph(?![\w-])/i;

export function fenceOf({ type, info, content, map }: MarkdownToken): Fence | undefined {
  if (type !== 'fence' || !map || !INFO.test(info)) return undefined;
  return { line: map[0] + 1, lines: content === '' ? [] : content.replace(/\n$/, '').split('\n') };
}

/**
 * The study, with each line where the manuscript has it. Given the manuscript's own lines, columns stay too. A `;` takes
 * the place of each closing fence, so that an unfinished statement cannot run on into the next.
 */
export function studyOf(fences: readonly Fence[], source: readonly string[] = []): string {
  const study: string[] = [];
  for (const { line, lines } of fences) {
    while (study.length < line) study.push('');
    for (const text of lines) {
      const own = source.at(study.length);
      const bare = text.trimStart();
      study.push(own === undefined ? text : bare.padStart(own.length));
    }
    study.push(';');
  }
  return study.join('\n');
}

/** The editor opens the study under its manuscript's address and this, so that its paths start in that folder. */
export const FENCES_SUFFIX = '.cgraph-fences';

export const isFences = (uri: string): boolean => uri.endsWith(FENCES_SUFFIX);

/** It takes `FencesParams`, and gives a `FenceView` for each fence, or none if the text has changed. */
export const FENCES_REQUEST = 'cgraph/fences';

export interface FencesParams {
  /** An open document, with the text that `studyOf` gives. */
  readonly uri: string;
  readonly fences: readonly { readonly line: number; readonly count: number }[];
}

export interface FenceView {
  /** One for each graph that the fence declares. */
  readonly figures: readonly { readonly name: string; readonly svg: string }[];
  /** Its errors and warnings, and the verdicts of its claims. */
  readonly remarks: readonly { readonly tone: 'yes' | 'no' | 'plain'; readonly text: string }[];
  /** The figures do not say it all. */
  readonly showsText: boolean;
}
