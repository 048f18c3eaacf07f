import { Analysis } from '../analysis/analysis';
import { resolvePath } from '../model/files/paths';
import { type FileContent, fileKey, type FileRequest } from '../protocol/files';
import { CgraphError } from './error';
import { withoutBom } from './text';

export interface LoadOptions {
  /** The text of each file that the document names, by its path. The library reads no disk. */
  readonly files?: Readonly<Record<string, string>>;
}

export type ReadFile = (file: FileRequest) => FileContent;

/** Reads each wanted file once. It takes several rounds where a file names further files. */
export function analyseWithFiles(text: string, read: ReadFile): Analysis {
  let analysis = new Analysis(text);
  for (;;) {
    const files = new Map(analysis.model.files);
    for (const file of analysis.model.wantedFiles)
      if (!files.has(fileKey(file))) files.set(fileKey(file), read(file));
    if (files.size === analysis.model.files.size) return analysis;
    analysis = new Analysis(text, analysis, files);
  }
}

/** Reads from the `files` option of `load`. */
export function givenFiles(files: LoadOptions['files'] = {}): ReadFile {
  const isRecord = Object.prototype.toString.call(files) === '[object Object]';
  if (!isRecord || Object.values(files).some((text) => typeof text !== 'string'))
    throw new CgraphError('argument', "`files` takes a string for each path, as in { 'cells.csv': text }.");
  const texts = new Map(Object.entries(files).map(([name, text]) => [resolvePath(name), text]));
  return ({ path, maxBytes }) => {
    const text = texts.get(path);
    if (text === undefined) return { kind: 'missing' };
    // A character takes at least a byte, and counting bytes would take a copy.
    return text.length > maxBytes ? { kind: 'too-large' } : { kind: 'text', text: withoutBom(text) };
  };
}
