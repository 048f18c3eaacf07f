import { ImportError } from '../import/reader';
import { mayBeOneName } from '../import/split-names';
import type { ModelBuilder, Warn } from './model-builder';
import type { Token } from './scanner';

/** A statement as seen from its neighbours. A `word` is a name alone; a `described` name has attributes. */
export interface Outline {
  readonly shape: 'word' | 'described' | 'edge' | 'other';
  readonly first: Token;
  readonly last: Token;
}

/** Finds text that DAGitty reads without complaint, but not as its author meant. */
export class Slips {
  private lastName = '';
  /** The names listed so far on this line, as in `x y z x -> y`. */
  private readonly listed = new Set<string>();
  private readonly wordPairs: [Token, Token][] = [];

  constructor(
    private readonly builder: ModelBuilder,
    private readonly warn: Warn,
  ) {}

  checkName({ kind, text, gap, line }: Token): void {
    const before = this.lastName;
    this.lastName = text;
    if (kind !== 'bare' || text[0] !== '-') return;
    if (before === 'o' && text === '-o')
      this.warn('`o-o` is read as the nodes `o` and `-o`: DAGitty writes this edge `@-@`', line);
    else if (gap === 'none' && before !== '')
      this.warn(
        `\`${before}\` and \`${text}\` are read as two nodes: put a name with a hyphen in double quotes, and write an edge as \`->\` or \`--\``,
        line,
      );
    else if (!/^-[\d.]+$/.test(text))
      this.warn(
        `\`${text}\` is read as a node, hyphen included: an edge is \`->\`, \`<-\`, \`<->\` or \`--\``,
        line,
      );
  }

  checkNeighbours(previous: Outline | undefined, next: Outline): void {
    if (previous?.shape === 'word') this.listed.add(previous.first.text);
    if (next.first.gap === 'break' && this.listed.size > 0) this.listed.clear();
    if (previous?.shape === 'word' && next.shape === 'other' && next.first.kind === '{')
      this.warn(
        `\`${previous.first.text}\` before \`{\` is read as a node: a model starts a line with \`dag\`, \`pdag\`, \`mag\` or \`pag\`, and an edge needs an arrow`,
        previous.first.line,
      );
    if (!previous || next.first.gap !== 'space') return;
    const [left, right] = [previous.last, next.first];
    const shapes = `${previous.shape} ${next.shape}`;
    const isCircle = ({ kind, text }: Token): boolean => kind === 'bare' && text === 'o';
    if ((shapes === 'word edge' && isCircle(right)) || (shapes === 'edge word' && isCircle(left)))
      this.warn(
        '`o` beside an arrow is read as a node: DAGitty writes a circle as `@`, as in `@->`',
        right.line,
      );
    else if (left.kind !== 'bare' || right.kind !== 'bare' || right.text.startsWith('-')) return;
    else if (shapes === 'word word') this.wordPairs.push([left, right]);
    else if (previous.shape === 'edge' && next.shape !== 'other') {
      if (next.shape === 'word' || mayBeOneName(left.text, right.text)) this.twoWords(left, right);
    } else if ((shapes === 'word edge' || shapes === 'word described') && !this.listed.has(right.text))
      this.twoWords(left, right);
  }

  /** DAGitty takes no comma between statements. Here one is fine unless it could mean a group. */
  checkComma(previous: Outline, next: Outline): void {
    const shapes = `${previous.shape} ${next.shape}`;
    if (shapes !== 'edge word' && shapes !== 'word edge') return;
    const [a, b] = ['{['.includes(previous.last.kind) ? '…' : previous.last.text, next.first.text];
    throw new ImportError(
      `\`${a}, ${b}\` beside an arrow is ambiguous: write \`{${a} ${b}}\` if the edge is for both, or else \`;\` for the comma`,
      next.first.line,
    );
  }

  /** Words side by side are an ordinary list of nodes, unless they are the only ones without an edge. */
  reportStrayWords(): void {
    const joined = ({ text }: Token): boolean => this.builder.node(text).joined;
    if (this.wordPairs.length === 0 || ![...this.builder.nodes.values()].some((node) => node.joined)) return;
    const lists = new Set(this.wordPairs.filter((pair) => pair.some(joined)).map(([{ line }]) => line));
    for (const [left, right] of this.wordPairs) {
      if (!lists.has(left.line)) this.twoWords(left, right);
      lists.add(left.line);
    }
  }

  private twoWords(left: Token, right: Token): void {
    this.warn(
      `\`${left.text} ${right.text}\` is read as two nodes: if it is one name, put it in double quotes`,
      right.line,
    );
  }
}
