/**
 * Other files that a document names. The engine does no I/O: it looks each one up in a snapshot, and lists it in
 * `Model.wantedFiles`. A shell reads those that the snapshot lacks, and builds the model again.
 */
import { type FileContent, fileKey, type FileRequest, type Refusal } from '../../protocol/files';
import type { Span } from '../../syntax/diagnostic';
import { excerpt } from '../../syntax/fixes';
import type { Report } from '../report';
import { isAddress, resolvePath } from './paths';

/** By `fileKey`, and never changed. A file that it lacks is still being read. */
export type Files = ReadonlyMap<string, FileContent>;

export const NO_FILES: Files = new Map();

export interface WantedFile extends FileRequest {
  /** Where the document names it, or names the file that does. */
  readonly span: Span;
}

export interface NamedFile {
  readonly path: string;
  /** Undefined while the file is being read. */
  readonly content: FileContent | undefined;
}

const NOT_IN_PAGE: [string, string] = [
  'it is not in this page',
  'Drop the file on the page. It stays on your machine.',
];

const REASONS: Record<Exclude<Refusal['kind'], 'failed' | 'too-large'>, [reason: string, hint: string]> = {
  missing: ['there is no such file', 'A path starts from the folder of the file that names it.'],
  folder: ['it is a folder', 'Name a file in it.'],
  'not-utf8': ['it is not UTF-8 text', 'Save it as UTF-8 text, which for a workbook is CSV UTF-8.'],
  address: ['it is an address, and cgraph fetches nothing', 'Download the file, and give its path.'],
  restricted: [
    'it is outside the workspace or behind a link, in Restricted Mode',
    'Trust the workspace, or move the file in.',
  ],
  'not-in-page': NOT_IN_PAGE,
  results: NOT_IN_PAGE,
  untitled: ['this document is in no folder', 'Save the document first.'],
};

function explain(refusal: Refusal, { path, maxBytes }: FileRequest): [reason: string, hint?: string] {
  if (refusal.kind === 'not-utf8' && /\.(gz|bz2|xz|zst|zip|7z)$/i.test(path))
    return ['it is a compressed file', 'Unpack it, and name the file inside.'];
  if (refusal.kind === 'too-large') return [`it is larger than the limit of ${maxBytes / 1e6} MB`];
  return refusal.kind === 'failed' ? [refusal.reason] : REASONS[refusal.kind];
}

/** Whether it gave neither a table nor the results of its tests. */
export const lacksTable = (content: FileContent | undefined): boolean =>
  content !== undefined && content.kind !== 'text' && content.kind !== 'results';

/** Gives the statements of one model their files. */
export class FileReader {
  readonly wanted: WantedFile[] = [];

  constructor(
    readonly files: Files,
    private readonly report: Report,
    /** The paths of the files that led to this text, its own last. The document itself has none. */
    readonly chain: readonly string[] = [],
  ) {}

  /** A refusal is reported at `span`. For a table, the results of its tests will do. */
  read(name: string, span: Span, maxBytes: number, isTable = false): NamedFile {
    const file = { path: resolvePath(name, this.chain.at(-1)), span, maxBytes };
    const content: FileContent | undefined = isAddress(name) ? { kind: 'address' } : this.lookUp(file);
    if (content && content.kind !== 'text' && (!isTable || lacksTable(content))) {
      const [reason, hint] = explain(content, file);
      this.report.error('unreadable-file', span, `cannot read "${excerpt(name)}": ${reason}`, { hint });
    }
    return { path: file.path, content };
  }

  /** The files that a file names, which this text names at `span`. */
  wantAlso(files: readonly WantedFile[], span: Span): void {
    const known = new Set(this.wanted.map(fileKey));
    for (const file of files) if (!known.has(fileKey(file))) this.wanted.push({ ...file, span });
  }

  private lookUp(file: WantedFile): FileContent | undefined {
    this.wanted.push(file);
    return this.files.get(fileKey(file));
  }
}
