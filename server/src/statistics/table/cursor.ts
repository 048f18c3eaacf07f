/** Steps through the rows that Papa Parse reads from a text, a chunk at a time, and keeps their line numbers. */
import Papa from 'papaparse';

const CHUNK = 50_000;
/** No row of a table is this long, and cutting a longer one into cells could use up the memory. */
const LONGEST = 32_000_000;
const LINE_END = /\r{0,2}\n|\r/g;
const QUOTED = '"[^"]*(?:(?:""|(?<=\\\\)"(?!"))[^"]*)*?"';
const QUOTED_OR_BLANKS = new RegExp(`(?<!\\S)(${QUOTED})(?!\\S)|[ \\t]+`, 'g');

/** Where the text goes on after so many line ends. */
export function afterLines(text: string, from: number, lines: number): number {
  LINE_END.lastIndex = from;
  for (let line = 0; line < lines; line++) if (!LINE_END.test(text)) return text.length;
  return LINE_END.lastIndex;
}

const occurrences = (cells: readonly string[], part: string): number =>
  cells.reduce((sum, cell) => (cell.includes(part) ? sum + cell.split(part).length - 1 : sum), 0);

export class Cursor {
  /** The line on which the current row starts. */
  line = 0;
  /** The cells of the current row, and how many are left without the empty ones at its end. */
  count = 0;
  used = 0;
  /** A quote in the current row does not close at the end of a cell, and was read as text. */
  isBroken = false;
  private row: string[] = [];
  private rows: readonly string[][] = [];
  private taken = 0;
  private hasQuotes = false;
  private start = 0;
  /** Chunks start small, so that little is read in vain with a wrong separator. */
  private size = 0;

  /** A space as the separator stands for any run of spaces and tabs. */
  constructor(
    private readonly text: string,
    private readonly separator: string,
    private end = 0,
    public nextLine = 1,
  ) {}

  /** About where the current row ends. */
  get at(): number {
    return this.start + ((this.end - this.start) * this.taken) / (this.rows.length || 1);
  }

  /** Moves to the next row, if there is one. */
  next(): boolean {
    if (this.taken === this.rows.length) {
      if (this.end >= this.text.length) return false;
      this.readChunk();
    }
    // Papa Parse holds on to its rows until a full garbage collection. Emptying them halves the peak memory.
    this.row.length = 0;
    this.row = this.rows[this.taken++];
    this.line = this.nextLine;
    this.nextLine += 1 + (this.hasQuotes ? occurrences(this.row, '\n') : 0);
    this.used = this.count = this.row.length;
    while (this.used > 0 && !this.cell(this.used - 1)) this.used--;
    return true;
  }

  cell(index: number): string {
    return this.row[index].trim();
  }

  cells(): string[] {
    return Array.from({ length: this.used }, (_, index) => this.cell(index));
  }

  private readChunk(): void {
    const { text } = this;
    const start = (this.start = this.end);
    this.taken = 0;
    this.isBroken = false;
    for (let { size } = this; ; size = 2 * (this.end - start)) {
      this.end = afterLines(text, start + size, 1);
      const { data, errors } = this.parse();
      const error = firstFault(data, errors);
      this.rows = data.slice(0, error ? error.row : -1);
      this.size = error ? 0 : Math.min(CHUNK, 2 * (this.end - start));
      if (!error) return;
      if (this.rows.length > 0) {
        const lines = this.rows.reduce((sum, row) => sum + 1 + occurrences(row, '\n'), 0);
        this.end = afterLines(text, start, lines);
        return;
      }
      // A quoted cell may go on in the next chunk.
      if (error.code !== 'MissingQuotes' || size > LONGEST || !text.includes('"', this.end)) break;
    }
    // A stray quote, as in a title, must not swallow the lines under it.
    this.end = afterLines(text, start, 1);
    this.rows = [this.parse(true).data[0].map((cell) => cell.replace(/^"(.*)"$/, '$1'))];
    this.isBroken = true;
  }

  /** The last row is the empty one after the last line end. */
  private parse(ignoresQuotes = false): Papa.ParseResult<string[]> {
    let chunk = this.text.slice(this.start, Math.min(this.end, this.start + LONGEST));
    if (chunk.includes('\r')) chunk = chunk.replace(LINE_END, '\n');
    if (!chunk.endsWith('\n')) chunk += '\n';
    this.hasQuotes = chunk.includes('"');
    return Papa.parse<string[]>(unpadded(chunk, this.separator, this.hasQuotes), {
      delimiter: this.separator,
      newline: '\n',
      fastMode: ignoresQuotes || !this.hasQuotes,
    });
  }
}

/** R's write.table puts a backslash before a quote. Papa Parse reads such a cell whole, but reports it. */
function firstFault(
  rows: readonly string[][],
  errors: readonly Papa.ParseError[],
): Papa.ParseError | undefined {
  let escaped = 0;
  return errors.find(({ code, row = 0 }, at) => {
    if (row !== errors[at - 1]?.row) escaped = occurrences(rows[row], '\\"');
    return code !== 'InvalidQuotes' || escaped-- === 0;
  });
}

/** Papa Parse takes one space for one separator, and a quote after padding for text. */
function unpadded(chunk: string, separator: string, hasQuotes: boolean): string {
  if (separator === ' ') {
    if (!hasQuotes) return chunk.replace(/[ \t]{2,}|\t/g, ' ').replace(/^ | $/gm, '');
    return chunk.replace(
      QUOTED_OR_BLANKS,
      (blanks, quoted: string | undefined, at: number) =>
        quoted ?? (at === 0 || chunk[at - 1] === '\n' || chunk[at + blanks.length] === '\n' ? '' : ' '),
    );
  }
  if (!hasQuotes || !/[ \t]"/.test(chunk)) return chunk;
  const edge = `[\\n\\u${separator.charCodeAt(0).toString(16).padStart(4, '0')}]`;
  const padding = separator === '\t' ? ' *' : '[ \\t]*';
  return chunk.replace(new RegExp(`(?<=^|${edge})${padding}(${QUOTED}(?=${padding}${edge})|")`, 'g'), '$1');
}
