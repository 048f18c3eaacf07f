/** Finds the `cgraph` fences of a manuscript. The command loads it on first use. */
import markdownIt, { type MarkdownIt } from 'markdown-it';
import { type Fence, fenceOf } from '../protocol/manuscript';

/** HTML whose content is not Markdown. */
const LITERAL = /^\s*<(?:!--|pre|script|style|textarea)/i;

const blocksOnly = (html: boolean): MarkdownIt =>
  markdownIt('commonmark', { html }).disable(['inline', 'text_join']);

export function fencesIn(manuscript: string): Fence[] {
  const plain = blocksOnly(false);
  return blocksOnly(true)
    .parse(manuscript, {})
    .flatMap((token) => {
      if (token.type !== 'html_block' || LITERAL.test(token.content)) return fenceOf(token) ?? [];
      // Pandoc reads a fence right below a tag such as <details>, where CommonMark wants a blank line first.
      const inner = plain.parse(token.content, {}).flatMap((each) => fenceOf(each) ?? []);
      return inner.map(({ line, lines }) => ({ line: line + token.map![0], lines }));
    });
}
