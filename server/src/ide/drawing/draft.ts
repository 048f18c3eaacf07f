import { applyEdits } from '../../model/edits/apply';
import { addToGraph, addTopLevel } from '../../model/edits/edits';
import { buildModel } from '../../model/build';
import { MAIN } from '../../model/graphs/sources';
import type { DeclaredGraph, Model } from '../../model/model';
import type { Edit, Span } from '../../syntax/diagnostic';

/** A stretch of the original text, or new text. */
type Piece = Span | string;

const lengthOf = (piece: Piece): number =>
  typeof piece === 'string' ? piece.length : piece.end - piece.start;

/** A file that is edited in steps, each of which reads the result of the last. Together they are one edit. */
export class Draft {
  model: Model;
  private pieces: Piece[];

  /** `name` is that of the graph that is drawn in. */
  constructor(
    readonly original: Model,
    readonly name = MAIN,
  ) {
    this.model = original;
    this.pieces = [{ start: 0, end: original.text.length }];
  }

  /** Undefined while `main` has no statement. */
  get graph(): DeclaredGraph | undefined {
    return this.model.graphs.find(({ name }) => name === this.name);
  }

  apply(edits: readonly Edit[]): void {
    if (edits.length === 0) return;
    const text = applyEdits(this.model.text, edits);
    if (text === undefined) throw new Error('Two edits overlap.');
    const rest = this.pieces.toReversed();
    const pieces: Piece[] = [];
    let offset = 0;
    const advance = (to: number, keep: boolean): void => {
      while (offset < to) {
        const piece = rest.pop()!;
        const length = Math.min(lengthOf(piece), to - offset);
        const [head, tail] = split(piece, length);
        if (keep) pieces.push(head);
        if (lengthOf(tail) > 0) rest.push(tail);
        offset += length;
      }
    };
    for (const { span, text: inserted } of edits.toSorted((a, b) => a.span.start - b.span.start)) {
      advance(span.start, true);
      advance(span.end, false);
      pieces.push(inserted);
    }
    this.pieces = pieces.concat(rest.reverse());
    this.model = buildModel(text, this.model);
  }

  /** Adds statements at the end of the graph. */
  append(...statements: string[]): void {
    const { model, graph } = this;
    this.apply(graph ? addToGraph(model, graph, statements) : addTopLevel(model, statements));
  }

  /** All the steps as edits of the original text, no two of which touch. */
  get edits(): Edit[] {
    const { length } = this.original.text;
    const edits: Edit[] = [];
    let [start, text] = [0, ''];
    const kept = this.pieces.filter((piece) => lengthOf(piece) > 0);
    for (const piece of [...kept, { start: length, end: length }]) {
      if (typeof piece === 'string') text += piece;
      else {
        if (text !== this.original.text.slice(start, piece.start))
          edits.push({ span: { start, end: piece.start }, text });
        [start, text] = [piece.end, ''];
      }
    }
    return edits;
  }
}

function split(piece: Piece, at: number): [Piece, Piece] {
  if (typeof piece === 'string') return [piece.slice(0, at), piece.slice(at)];
  const middle = piece.start + at;
  return [
    { start: piece.start, end: middle },
    { start: middle, end: piece.end },
  ];
}
