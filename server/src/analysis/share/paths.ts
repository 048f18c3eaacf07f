// Takes the author's folders out of a text.
import { applyEdits } from '../../model/edits/apply';
import { resolvePath } from '../../model/files/paths';
import type { Edit } from '../../syntax/diagnostic';
import { parse } from '../../syntax/parse';
import { spanOf } from '../../syntax/tree';

/** Gives each path its file's name, with a number where two would be the same on some system. */
export function bareNames(): (path: string) => string {
  const names = new Map<string, string>();
  const taken = new Set<string>();
  return (written) => {
    const path = resolvePath(written);
    const own = path.slice(path.lastIndexOf('/') + 1);
    let name = names.get(path) ?? own;
    for (let n = 2; !names.has(path) && taken.has(name.toLowerCase()); n++)
      name = own.replace(/(\.[^.]*)?$/, `-${n}$1`);
    names.set(path, name);
    taken.add(name.toLowerCase());
    return name;
  };
}

/** After `data` or `from` and a quote, any path has folders. Elsewhere only an absolute one is known for a path. */
const AFTER_KEYWORD = /(?<=\b(?:data|from)[ \t]{1,9}["'“])[^"'”*\r\n]*[\\/](?=[^"'”*\r\n]*\.\w)/gi;
const ABSOLUTE =
  /(?<![^\s"'“(=,[#])(?:(?:file:\/\/\/?)?(?:[a-z]:|~)[\\/]+|(?:file:\/\/|\\)?[\\/](?=[^\s\\/*]))(?:[^\s\\/"*,:;]+(?: [^\s\\/"*,:;]+){0,2}[\\/]+)+/gi;

/** Statements that work get their file's bare name. Comments and broken statements lose the folders in their paths. */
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
    const bare = own.replace(AFTER_KEYWORD, '').replace(ABSOLUTE, '');
    if (bare !== own) edits.push({ span: { start, end }, text: bare });
  }
  return applyEdits(text, edits)!;
}
