// Cuts text into rows and cells, without making a string of each cell. That is why it is not a CSV library: on
// 2 million numbers Papa Parse and d3-dsv take most of the time of a whole run, and uDSV reads across a ragged row.

const [TAB, LF, CR, SPACE, QUOTE, BACKSLASH] = [9, 10, 13, 32, 34, 92];

export const MAX_COLUMNS = 100_000;

export class Cursor {
  /** The line on which the current row starts. */
  line = 0;
  /** The cells of the current row, and how many are left without the empty ones at its end. */
  count = 0;
  used = 0;
  /** A quote in the current row does not close at the end of a cell, and was read as text. */
  isBroken = false;
  /** Each cell's place in the text, without its quotes and padding. */
  readonly starts: number[] = [];
  readonly ends: number[] = [];
  private readonly quoted: boolean[] = [];
  private readonly mark: number;

  /** A space as the separator stands for any run of spaces and tabs. */
  constructor(
    readonly text: string,
    separator: string,
    public at = 0,
    public nextLine = 1,
  ) {
    this.mark = separator.charCodeAt(0);
  }

  /** Moves to the next row, if there is one. */
  next(): boolean {
    const { text, mark, starts, ends, quoted } = this;
    const { length } = text;
    const otherMark = mark === SPACE ? TAB : mark;
    let { at } = this;
    if (at >= length) return false;
    let count = 0;
    this.line = this.nextLine++;
    this.used = 0;
    this.isBroken = false;
    for (;;) {
      let start = this.skipPadding(at);
      let end = start < length && text.charCodeAt(start) === QUOTE ? this.closingQuote(start) : -1;
      quoted[count] = end >= 0;
      if (end >= 0) {
        at = mark === SPACE ? end + 1 : this.skipPadding(end + 1);
        this.countBreaks(++start, end);
        while (start < end && text.charCodeAt(start) === SPACE) start++;
      } else {
        for (at = start; at < length; at++) {
          const code = text.charCodeAt(at);
          if (code === mark || (code <= CR && (code === LF || code === CR || code === otherMark))) break;
        }
        end = at;
      }
      while (end > start && isBlank(text.charCodeAt(end - 1))) end--;
      starts[count] = start;
      ends[count] = end;
      if (count <= MAX_COLUMNS) count++;
      if (end > start) this.used = count;
      if (mark === SPACE) at = this.skipPadding(at);
      if (this.endsRow(at)) break;
      if (mark !== SPACE) at++;
    }
    this.count = count;
    this.at = at + (text.startsWith('\r\n', at) ? 2 : text.startsWith('\r\r\n', at) ? 3 : 1);
    return true;
  }

  cell(index: number): string {
    const cell = this.text.slice(this.starts[index], this.ends[index]);
    if (!this.quoted[index]) return cell.trim();
    return (/["\r]/.test(cell) ? cell.replace(/""/g, '"').replace(/\r\n?/g, '\n') : cell).trim();
  }

  cells(): string[] {
    return Array.from({ length: this.used }, (_, index) => this.cell(index));
  }

  private endsRow(at: number): boolean {
    if (at >= this.text.length) return true;
    const code = this.text.charCodeAt(at);
    return code === LF || code === CR;
  }

  private skipPadding(at: number): number {
    const { text, mark } = this;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code !== SPACE && (code !== TAB || mark === TAB)) break;
    }
    return at;
  }

  private closingQuote(opening: number): number {
    const { text, mark } = this;
    for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
      const after = this.skipPadding(at + 1);
      if (this.endsRow(after) || (mark === SPACE ? after > at + 1 : text.charCodeAt(after) === mark))
        return at;
      if (text.charCodeAt(at + 1) === QUOTE) at++;
      // R's write.table puts a backslash before a quote.
      else if (text.charCodeAt(at - 1) !== BACKSLASH) break;
    }
    this.isBroken = true;
    return -1;
  }

  private countBreaks(start: number, end: number): void {
    for (let at = start; at < end; at++) {
      const code = this.text.charCodeAt(at);
      if (code === LF || (code === CR && this.text.charCodeAt(at + 1) !== LF)) this.nextLine++;
    }
  }
}

const isBlank = (code: number): boolean => code === SPACE || code === TAB;
