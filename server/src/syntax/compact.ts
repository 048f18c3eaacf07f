import { detach } from './text/names';
import type { Arrow, Declaration, Link, Operand, Word } from './tree';

/** The same declaration, in less memory where that is possible. `source` is the text of its file. */
export function compact(declaration: Declaration, source: string): Declaration {
  const { remove, role, first, links, attributes } = declaration;
  if (remove || role || attributes || links.length > 1 || !isVerbatim(first, source)) return declaration;
  const link = links.at(0);
  return link && !isVerbatim(link.operand, source) ? declaration : new Plain(source, first, link);
}

function wordAt(source: string, start: number, end: number): Word {
  const quotes = source[start] === '"' ? 1 : 0;
  return { text: detach(source.slice(start + quotes, end - quotes)), start, end };
}

/** Whether it is one name, with no escape and already in NFC. */
const isVerbatim = (operand: Operand, source: string): boolean =>
  'text' in operand && operand.text === wordAt(source, operand.start, operand.end).text;

/** One name, or one arrow between two, which is most of a large file. It keeps only offsets, to save memory. */
class Plain implements Declaration {
  declare readonly role: undefined;
  declare readonly attributes: undefined;
  readonly start: number;
  readonly end: number;
  private readonly firstEnd: number;
  private readonly arrow: Arrow | undefined;
  private readonly arrowStart: number;
  private readonly arrowEnd: number;
  private readonly secondStart: number;

  constructor(
    private readonly source: string,
    first: Operand,
    link: Link | undefined,
  ) {
    this.start = first.start;
    this.end = (link?.operand ?? first).end;
    this.firstEnd = first.end;
    this.arrow = link?.arrow.text;
    this.arrowStart = link?.arrow.start ?? 0;
    this.arrowEnd = link?.arrow.end ?? 0;
    this.secondStart = link?.operand.start ?? 0;
  }

  get kind(): 'declaration' {
    return 'declaration';
  }

  get remove(): boolean {
    return false;
  }

  get first(): Word {
    return wordAt(this.source, this.start, this.firstEnd);
  }

  get links(): readonly Link[] {
    if (!this.arrow) return [];
    const arrow = { text: this.arrow, start: this.arrowStart, end: this.arrowEnd };
    return [{ arrow, operand: wordAt(this.source, this.secondStart, this.end) }];
  }
}
