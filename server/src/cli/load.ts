import { dirname, resolve } from 'node:path';
import type { Document } from '../index';
import { documentOf } from '../library/document';
import { analyseWithFiles } from '../library/files';
import { withoutBom } from '../library/text';
import { readFromDisk } from '../lsp/files/disk';

/** As `load`, with the files that the text names read from its folder. That of `-` is the working folder. */
export const loadFrom = (source: string, text: string): Document =>
  documentOf(
    analyseWithFiles(withoutBom(text), ({ path, maxBytes }) =>
      readFromDisk(resolve(dirname(source), path), maxBytes),
    ),
  );
