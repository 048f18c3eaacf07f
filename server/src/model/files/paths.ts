/** A URL, or a path on another machine, which Windows would fetch. */
export const isAddress = (name: string): boolean => /^([a-z][a-z\d+.-]+:[\\/]|[\\/]{2})/i.test(name);

/** One spelling for each path, with forward slashes, so that a document means the same on every system. */
export function resolvePath(name: string, namedIn = ''): string {
  const own = name.replaceAll('\\', '/');
  const path = rootOf(own) ? own : namedIn.slice(0, namedIn.lastIndexOf('/') + 1) + own;
  const root = rootOf(path);
  const parts: string[] = [];
  for (const part of path.slice(root.length).split('/')) {
    if (part === '..' && (root || (parts.at(-1) ?? '..') !== '..')) parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return root + parts.join('/') || '.';
}

const rootOf = (path: string): string => /^([a-z]:)?\//i.exec(path)?.[0] ?? '';
