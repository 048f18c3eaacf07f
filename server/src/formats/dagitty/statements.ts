import { edgeWithMarks } from '../../protocol/edges';
import { attributeSize, checkLimit, ImportError } from '../import/reader';
import { applyToEdges, applyToGraph, applyToNode, isName, readAttributes, readValue } from './attributes';
import { ModelBuilder, type BuiltEdge, type BuiltNode, type Warn } from './model-builder';
import { markOf, type Scanner, type Token } from './scanner';
import { type Outline, Slips } from './slips';

export class StatementReader {
  private readonly builder = new ModelBuilder();
  private readonly slips: Slips;
  /** Every node mentioned in a group so far, in order: a group's members are a stretch of it. */
  private readonly mentions: BuiltNode[] = [];
  private attributeText = 0;

  constructor(
    private readonly scanner: Scanner,
    private readonly warn: Warn,
  ) {
    this.slips = new Slips(this.builder, warn);
  }

  /** Reads statements up to `closer`, and leaves the scanner at it. */
  read(closer: '}' | 'end', line: number): ModelBuilder {
    this.block(closer, line, 0);
    this.slips.reportStrayWords();
    return this.builder;
  }

  private block(closer: '}' | 'end', line: number, depth: number): void {
    const { scanner } = this;
    checkLimit('nesting', depth, line);
    let previous: Outline | undefined;
    while (!scanner.at(closer)) {
      if (scanner.at('end')) throw new ImportError('a `{` is never closed', line);
      const comma = previous && scanner.at(',') && scanner.take();
      if (scanner.at(closer)) break;
      const outline = this.statement(depth);
      if (previous && comma) this.slips.checkComma(previous, outline);
      else if (depth === 0 || (previous?.shape === 'edge' && outline.shape === 'edge'))
        this.slips.checkNeighbours(previous, outline);
      previous = outline;
    }
  }

  private statement(depth: number): Outline {
    const { scanner, builder, warn } = this;
    const first = scanner.token;
    let left: readonly BuiltNode[];
    let described = false;
    if (isName(first)) {
      scanner.take();
      if (scanner.at('=') || (first.text === 'graph' && scanner.at('['))) {
        const attributes = scanner.at('=')
          ? [{ key: first.text, value: readValue(scanner, first), line: first.line }]
          : readAttributes(scanner);
        applyToGraph(builder, attributes, warn);
        return { shape: 'other', first, last: first };
      }
      if (first.text === 'node' && scanner.at('['))
        throw new ImportError('DAGitty has no `node [...]` defaults: read this file as DOT', first.line);
      left = [this.mention(first, depth)];
      described = scanner.at('[');
      if (described) applyToNode(left[0], readAttributes(scanner), warn);
    } else left = this.group(depth, 'a name');

    if (!scanner.at('arrow'))
      return { shape: !isName(first) ? 'other' : described ? 'described' : 'word', first, last: first };
    return { shape: 'edge', first, last: this.chain(first, left, depth) };
  }

  /** Gives the token that starts the last operand, or the attributes after it. */
  private chain(first: Token, start: readonly BuiltNode[], depth: number): Token {
    const { scanner } = this;
    const edges: BuiltEdge[] = [];
    let last = first;
    let left = start;
    while (scanner.at('arrow')) {
      const arrow = scanner.take();
      last = scanner.token;
      const right = isName(last)
        ? [this.mention(scanner.take(), depth)]
        : this.group(depth, `a name after \`${arrow.text}\``);
      checkLimit('edges', this.builder.edges.length + left.length * right.length, arrow.line);
      const [atLeft, atRight] = [markOf(arrow.text[0]), markOf(arrow.text.slice(-1))];
      for (const a of left)
        for (const b of right) {
          const { from, kind, to } = edgeWithMarks(a, atLeft, atRight, b);
          edges.push(this.builder.edge(from, kind, to, arrow.line));
        }
      left = right;
    }
    if (!scanner.at('[')) return last;
    const bracket = scanner.token;
    const attributes = readAttributes(scanner);
    for (const { key, value } of attributes) this.attributeText += edges.length * attributeSize(key, value);
    checkLimit('expanded', this.attributeText, first.line);
    applyToEdges(edges, attributes, this.warn);
    return bracket;
  }

  private group(depth: number, expected: string): BuiltNode[] {
    const { kind, text, line } = this.scanner.token;
    if (kind !== '{')
      throw new ImportError(
        `expected ${expected}, but found ${kind === 'end' ? 'the end' : `\`${text}\``}`,
        line,
      );
    this.scanner.take();
    const start = this.mentions.length;
    this.block('}', line, depth + 1);
    this.scanner.take();
    return [...new Set(this.mentions.slice(start))];
  }

  private mention(token: Token, depth: number): BuiltNode {
    this.slips.checkName(token);
    const node = this.builder.node(token.text);
    if (depth > 0) this.mentions.push(node);
    return node;
  }
}
