/** Finds the `cgraph` fences of a manuscript. The command loads it on first use. */
import markdownIt, { type MarkdownIt } from 'markdown-it';
import { type Fence, fenceOf } from '../protocol/manuscript';

/** HTML whose content is not Markdown. */
const LITERAL = /^\s*<(?:!--|pre|script|style|textarea)/i;

const FRONT_MATTER = /^---[ \t]*[\r\n]+[\w-]+:[^]*?[\r\n](?:---|\.\.\.)[ \t]*(?=[\r\n]|$)/;
const COMMENT = /<!--[^]*?(?:-->|$)/g;

/** Its lines stay, so that those below keep their numbers. */
const blank = (text: string): string => text.replace(/[^\r\n]/g, '');

const blocksOnly = (html: boolean): MarkdownIt =>
  markdownIt('commonmark', { html }).disable(['inline', 'text_join']);

export function fencesIn(manuscript: string): Fence[] {
  const plain = blocksOnly(false);
  return blocksOnly(true)
    .parse(manuscript.replace(FRONT_MATTER, blank), {})
    .flatMap((token) => {
      if (token.type !== 'html_block' || LITERAL.test(token.content)) return fenceOf(token) ?? [];
      // Pandoc reads a fence right below a tag such as <details>, where CommonMark wants a blank line first.
      const inner = plain
        .parse(token.content.replace(COMMENT, blank), {})
        .flatMap((each) => fenceOf(each) ?? []);
      return inner.map(({ line, lines }) => ({ line: line + token.map![0], lines }));
    });
}
