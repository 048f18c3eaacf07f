import type { Position, Range, TextDocument, TextEdit } from 'vscode-languageserver-textdocument';
import { Analysis } from '../analysis/analysis';
import type { Edit, Span } from '../syntax/diagnostic';
import type { DocumentFiles } from './files/files';

const QUICK_CHARACTERS = 200_000;
const MOST_QUICK_STEPS = 256;

let nextId = 0;

/** One version of an open document and its files. It is analysed when first asked, so one typed over costs nothing. */
export class Revision {
  readonly uri: string;
  readonly version: number;
  /** Unlike a version, it does not come again when a file is closed and reopened. */
  readonly id = nextId++;
  /** The document as it was opened. */
  readonly isFirst: boolean;
  /** False once the document or one of its files changes. Edits are made in place, so positions then mean nothing. */
  current = true;
  /** Its own analysis, or until there is one, the latest before it. */
  private latest?: Analysis;
  private analysed = false;
  private readonly states = new Map<unknown, unknown>();

  constructor(
    readonly document: TextDocument,
    readonly files: DocumentFiles,
    previous?: Revision,
  ) {
    this.uri = document.uri;
    this.version = document.version;
    this.isFirst = previous === undefined;
    this.latest = previous?.latest;
  }

  get analysis(): Analysis {
    if (this.analysed) return this.latest!;
    this.latest = new Analysis(this.document.getText(), this.latest, this.files.snapshot);
    this.analysed = true;
    if (this.current) this.files.want(this.latest.model.wantedFiles);
    return this.latest;
  }

  /** The steps that a search gets before a reply goes without it, however slow the machine. */
  get quickSteps(): number {
    return Math.min(MOST_QUICK_STEPS, Math.floor(QUICK_CHARACTERS / this.analysis.model.text.length));
  }

  /** What `owner` keeps for this revision alone. It is made on first use. */
  state<State>(owner: object, create: () => State): State {
    if (!this.states.has(owner)) this.states.set(owner, create());
    return this.states.get(owner) as State;
  }

  close(): void {
    this.current = false;
    this.files.close();
  }

  offset(position: Position): number {
    return this.document.offsetAt(position);
  }

  edits(edits: readonly Edit[]): TextEdit[] {
    return edits.map(({ span, text }) => ({ range: this.range(span), newText: text }));
  }

  range({ start, end }: Span): Range {
    return { start: this.document.positionAt(start), end: this.document.positionAt(end) };
  }
}
