import { dirname, resolve } from 'node:path';
import type { Analysis } from '../analysis/analysis';
import type { Document } from '../index';
import { documentOf } from '../library/document';
import { analyseWithFiles } from '../library/files';
import { withoutBom } from '../library/text';
import { readFromDisk } from '../lsp/files/disk';
import { statOf } from './files';
import { expectLongWork } from './progress/progress';

/** In bytes. */
const LARGE_FILE = 10_000_000;

/** The files that the text names are read from its folder. That of `-` is the working folder. */
export const analyseFrom = (source: string, text: string, onFile?: (path: string) => void): Analysis =>
  analyseWithFiles(withoutBom(text), ({ path, maxBytes }) => {
    const file = resolve(dirname(source), path);
    onFile?.(file);
    // Reading a table is no stepwise search.
    if ((statOf(file)?.size ?? 0) > LARGE_FILE) expectLongWork();
    return readFromDisk(file, maxBytes);
  });

/** As `load`, with the files that the text names. */
export const loadFrom: (...file: Parameters<typeof analyseFrom>) => Document = (...file) =>
  documentOf(analyseFrom(...file));
