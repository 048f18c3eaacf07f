import { opensAsGraph } from '../shared/opening';
import { VARIABLE_LINE } from './vocabulary';

const HEADER = /(?:^|["'‘“:])[ \t]*p?dag(?:[ \t]+(?:[\p{L}\p{N}_.]+|"[^"\n]*"))?\s*\{/imu;
const ANCESTRAL_HEADER = /(?:^|["'‘“:])[ \t]*[mp]ag\s*\{/im;
export const CALL = /\bdagitty\s*\(\s*(?:x\s*=\s*|paste0?\s*\(\s*)?r?["'‘“]/;
const DOT_HEADER = /^[ \t]*(?:strict[ \t]+)?(?:di)?graph\b/im;
const DIGRAPH = /^[ \t]*digraph\b/im;
const BOUNDING_BOX = /^[ \t]*bb[ \t]*=[ \t]*"[-\d., ]+"/m;
const PLACED_ROLE = /\[(?:exposure|outcome),pos="/;
const CIRCLE = /@->|<-@|@-@|@--|--@/;
const NOT_DOT = /<->|\[(?:exposure|outcome|latent|adjusted|selected)[\],]/;
const STRING_OR_COMMENT = /"[^"\n]*"|(?:#|\/\/).*/g;

export const callsDagify = (text: string): boolean => /\bdagify\s*\(/.test(text.replace(/#.*/g, ''));

/** With `mayBeOurs`, the signs that a `.cgraph` block can show too do not count. */
export function looksLikeDagitty(whole: string, { mayBeOurs = false } = {}): boolean {
  const text = whole.slice(0, 100_000).replace(/^[ \t]*(?:#|\/\/).*/gm, '');
  const code = text.replace(STRING_OR_COMMENT, '');
  const isScript = CALL.test(text) || callsDagify(code);
  if (isScript && !opensAsGraph(text)) return true;
  if (DIGRAPH.test(text)) return NOT_DOT.test(code) || CIRCLE.test(code);
  if (HEADER.test(text) || CIRCLE.test(code)) return true;
  if (mayBeOurs) return BOUNDING_BOX.test(text);
  if (ANCESTRAL_HEADER.test(text)) return true;
  return (
    !DOT_HEADER.test(text) && (BOUNDING_BOX.test(text) || PLACED_ROLE.test(text) || looksLikeLineFormat(text))
  );
}

/** An edge list may have rows such as `A E` too, so this asks for a position, or for the blank line and a `1` or roles. */
export function looksLikeLineFormat(text: string): boolean {
  const lines = text.split('\n').map((line) => line.trim());
  const start = lines.findIndex((line) => VARIABLE_LINE.test(line));
  if (start < 0 || start > 5) return false;
  const end = lines.findIndex((line, index) => index > start && !VARIABLE_LINE.test(line));
  const variables = lines.slice(start, end < 0 ? undefined : end).map((line) => line.split(/\s+/));
  if (variables.some((words) => words.length > 2)) return true;
  const names = new Set(variables.map(([name]) => name));
  const children = lines.slice(end).find((line) => line !== '');
  return (
    lines[end] === '' &&
    names.size === variables.length &&
    children !== undefined &&
    children.split(/\s+/).every((word) => names.has(word) || /^(@|[01]$)/.test(word))
  );
}
