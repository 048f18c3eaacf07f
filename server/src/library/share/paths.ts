// Takes the author's folders out of a text.
import { applyEdits } from '../../model/edits/apply';
import { resolvePath } from '../../model/files/paths';
import { baseName } from '../../protocol/files';
import type { Edit } from '../../syntax/diagnostic';
import { parse } from '../../syntax/parse';
import { spanOf } from '../../syntax/tree';

/** Gives each path its file's name, with a number where two would be the same on some system. */
export function bareNames(): (path: string) => string {
  const names = new Map<string, string>();
  const taken = new Set<string>();
  return (written) => {
    const path = resolvePath(written);
    const own = baseName(path);
    let name = names.get(path) ?? own;
    for (let n = 2; !names.has(path) && taken.has(name.toLowerCase()); n++)
      name = own.replace(/(\.[^.]*)?$/, `-${n}$1`);
    names.set(path, name);
    taken.add(name.toLowerCase());
    return name;
  };
}

/** Where an absolute path starts. In a web address, a slash follows a letter or a slash. */
const ROOT = String.raw`(?<![\p{L}\p{N}/\\.)\]}*<])(?:(?:file:\/\/\/?)?(?:[a-z]:|~)[\\/]|(?:file:\/\/)?\/(?=[^\s/*]+\/)|\\\\(?=[^\s\\]+\\))`;
/** Where a relative one does: after the keyword of a statement, or after it and a quote anywhere. */
const RELATIVE = String.raw`(?<=(?:^|[/#*])[ \t]{0,9}(?:data|(?:graph|lmg|mag|cpdag|pag) [^\r\n]{1,80} from)[ \t]{1,9}["'“]?)(?=[^\s"'“]*[\\/])|(?<=\b(?:data|from)[ \t]{1,9}["'“])(?=[^"'”\r\n]{1,260}\.\w+["'”])`;
/** A folder's name may hold spaces, so this runs on to the end of the line, or to the next path. */
const PATH_ONWARDS = new RegExp(`(?:${ROOT}|${RELATIVE})(?:(?!${ROOT})[^"”\`*\r\n]){1,400}`, 'gimu');
const UP_TO_A_FILE = /^.*?[\\/](?=[^\\/]*\.[a-z]\w*(?![^\s]*[\\/]))/i;

/** A path that ends in a folder goes whole, as that may bear its user's name. */
const stripped = (text: string): string =>
  text.replace(PATH_ONWARDS, (rest) => {
    if (!/[\\/]/.test(rest)) return rest;
    return UP_TO_A_FILE.test(rest) ? rest.replace(UP_TO_A_FILE, '') : rest.replace(/^.*[\\/]\S*/, '…');
  });

/** A `column` or a `control` must still match the table. */
const FREE_VALUE = /(?<!\b(?:column|control)\s{0,9})(=\s*)("(?:\\.|[^"\\\r\n])*")/gi;

/** Statements that work get their file's bare name. Comments, attributes and broken statements lose the folders in their paths. */
export function withoutFolders(text: string, nameOf: (path: string) => string): string {
  const { items, comments } = parse(text);
  const edits: Edit[] = items.flatMap((item) =>
    item.kind === 'data' ? { span: spanOf(item.path), text: `"${nameOf(item.path.text)}"` } : [],
  );
  const broken = items.filter(({ kind }) => kind === 'invalid');
  const loose = comments.filter(
    ({ start }) => !broken.some((each) => each.start <= start && start < each.end),
  );
  for (const { start, end } of [...broken, ...loose]) {
    const own = text.slice(start, end);
    if (stripped(own) !== own) edits.push({ span: { start, end }, text: stripped(own) });
  }
  return applyEdits(text, edits)!.replace(FREE_VALUE, (_, sign: string, value: string) =>
    // Mathematics has backslashes and slashes of its own.
    value.includes('$') ? sign + value : sign + stripped(value),
  );
}
