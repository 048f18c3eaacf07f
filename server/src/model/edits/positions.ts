// What arranging a picture does to the text. Each act is the smallest edit of a `layout` block.
import type { NodePosition } from '../../protocol/drawing';
import type { Edit } from '../../syntax/diagnostic';
import { insertion } from '../../syntax/fixes';
import { formatName } from '../../syntax/text/names';
import { coordinatesOf } from '../../syntax/text/position';
import type { LayoutBlock } from '../../syntax/tree';
import { directionLine, lineageOf } from '../layouts/layouts';
import { addLayout, addLines, rewritten, withoutNode } from '../layouts/lines';
import { removePosAttributes } from '../layouts/pos-attributes';
import type { DeclaredGraph, Direction, Model } from '../model';
import { replaceStatement } from './edits';

const coordinates = ({ x, y }: NodePosition): string => `${x}, ${y}`;
const lineFor = (position: NodePosition): string =>
  `${formatName(position.name)} at ${coordinates(position)}`;

/**
 * Writes a picture's positions after `moved` was dragged. They go to the first graph. A second one gets only those of
 * the nodes that it alone has, and of those only the dragged one and the ones that it has not placed.
 */
export function placeNodes(
  model: Model,
  graphs: readonly DeclaredGraph[],
  positions: readonly NodePosition[],
  moved?: string,
): Edit[] {
  const { layouts } = model;
  const [first, second = first] = graphs;
  const shown = positions.filter(({ name }) => first.structure.has(name));
  const extra = positions.filter(({ name }) => !first.structure.has(name) && second.structure.has(name));
  const removals = removePosAttributes(model, first);
  const rescaled = isRescaled(model, first, shown, moved);
  const own = removals.length > 0 ? withUnshown(model, first, shown) : shown;
  const isDue = (graph: DeclaredGraph, { name }: NodePosition): boolean =>
    moved === undefined || name === moved || !layouts.placing(graph, name, 'pos')?.block;

  // A block that others share takes a drag, but no new scale, and no new line that would move a node of theirs.
  const blocks = editableBlocks(model, first);
  const inherited = own.some(({ name }) => isAttribute(model, first, name));
  const unplaced = own.filter(({ name }) => !layouts.placing(first, name, 'pos'));
  const overrides = (block: LayoutBlock): boolean =>
    layouts.graphsOf(block).some((other) => unplaced.some(({ name }) => layouts.placing(other, name, 'pos')));
  const home = blocks.find(
    (block) => isOwn(model, first, block) || !(rescaled || inherited || overrides(block)),
  );
  const writer = new PositionWriter(model);
  const joins = second !== first && !layouts.isArranged(second) && !lineageOf(second).includes(first);
  const follows =
    joins || (home ? layouts.blocksOf(second).includes(home) : lineageOf(second).includes(first));
  const whole = rescaled || inherited || !layouts.isArranged(first);
  for (const position of own) if (whole || isDue(first, position)) writer.place(first, position, home, whole);
  for (const position of extra) {
    const placing = layouts.placing(second, position.name, 'pos');
    if (follows && (!placing || joins || (placing.block && placing.block === home))) {
      if (whole || isDue(second, position)) writer.place(second, position, home, true);
    } else if (!placing || position.name === moved) {
      const block = isAttribute(model, second, position.name)
        ? undefined
        : editableBlocks(model, second).at(0);
      writer.place(second, position, block ?? second, false);
    }
  }
  const last = home?.header.graphs.at(-1);
  const joining =
    last && joins && extra.length > 0 ? [insertion(last.end, `, ${formatName(second.name)}`)] : [];
  return [...removals, ...joining, ...writer.edits(joins ? [first, second] : [first])];
}

/** A picture of part of a graph leaves out nodes whose `pos` must move too. */
function withUnshown(model: Model, graph: DeclaredGraph, shown: readonly NodePosition[]): NodePosition[] {
  const names = new Set(shown.map(({ name }) => name));
  const others = graph.structure.names.flatMap((name) => {
    const written = names.has(name) ? undefined : model.layouts.placing(graph, name, 'pos');
    const [x, y] = coordinatesOf(written?.value ?? '')?.map(Number) ?? [];
    return x === undefined ? [] : { name, x, y };
  });
  return [...shown, ...others];
}

/** A drag in a variant leaves the graph that it extends alone, so it overrides what it inherits. */
function editableBlocks({ layouts }: Model, graph: DeclaredGraph): readonly LayoutBlock[] {
  const blocks = layouts.blocksOf(graph);
  const named = blocks.filter(({ header }) => header.graphs.length > 0);
  const naming = named.filter(({ header }) => header.graphs.some(({ text }) => text === graph.name));
  return naming.length < named.length ? naming : blocks;
}

const isAttribute = ({ layouts }: Model, graph: DeclaredGraph, name: string): boolean => {
  const placing = layouts.placing(graph, name, 'pos');
  return placing !== undefined && !placing.block;
};

/** Whether the block is for this graph alone, and those that extend it. */
const isOwn = ({ graphs }: Model, graph: DeclaredGraph, { header }: LayoutBlock): boolean =>
  header.graphs.length === 0 ? graphs.length === 1 : header.graphs.every(({ text }) => text === graph.name);

const isAt = (written: string, { x, y }: NodePosition): boolean =>
  coordinatesOf(written)?.map(Number).join() === `${x},${y}`;

/** A picture scales positions that are not pixels, such as DAGitty's. A few that differ were only nudged apart. */
function isRescaled(
  model: Model,
  graph: DeclaredGraph,
  own: readonly NodePosition[],
  moved?: string,
): boolean {
  const kept = own.flatMap((position) => {
    const placing = position.name === moved ? undefined : model.layouts.placing(graph, position.name, 'pos');
    return placing ? [isAt(placing.value, position)] : [];
  });
  return kept.length > 0 && 2 * kept.filter(Boolean).length <= kept.length;
}

/** A block, a graph that needs a new one, or undefined for the new block of the first graph. */
type Destination = LayoutBlock | DeclaredGraph | undefined;

/** Gathers changed and new lines, so that each block gets one insertion. */
class PositionWriter {
  private readonly changes: Edit[] = [];
  private readonly added = new Map<Destination, string[]>();

  constructor(private readonly model: Model) {}

  /** Changes the line that holds now, if there is one. With `onlyThere`, that line must be in the destination. */
  place(graph: DeclaredGraph, position: NodePosition, destination: Destination, onlyThere: boolean): void {
    const { block, line } = this.model.layouts.placing(graph, position.name, 'pos') ?? {};
    if (line && !onlyThere && isAt(line.value.text, position)) return;
    const isEditable = onlyThere ? block === destination : editableBlocks(this.model, graph).includes(block!);
    if (line && isEditable) {
      if (!isAt(line.value.text, position)) this.changes.push(rewritten(line, coordinates(position)));
    } else if (!this.added.get(destination)?.push(lineFor(position)))
      this.added.set(destination, [lineFor(position)]);
  }

  edits(sharing: readonly DeclaredGraph[]): Edit[] {
    const { model } = this;
    const insertions = [...this.added].flatMap(([to, lines]) =>
      to && 'header' in to ? addLines(model, to, lines) : newLayout(model, to ? [to] : sharing, lines),
    );
    return [...this.changes, ...insertions];
  }
}

/** That of a file's only graph names none, so that a rival shares it from its first line. */
const newLayout = (model: Model, graphs: readonly DeclaredGraph[], lines: readonly string[]): Edit[] =>
  addLayout(model, model.graphs.length === 1 ? [] : graphs.map(({ name }) => name), lines);

export function setDirection(model: Model, graph: DeclaredGraph, direction: Direction): Edit[] {
  if ((model.layouts.directionOf(graph) ?? 'down') === direction) return [];
  const blocks = editableBlocks(model, graph);
  const line = blocks.map(directionLine).find(Boolean);
  if (line) return [rewritten(line, direction)];
  const added = [`direction ${direction}`];
  return blocks.length > 0 ? addLines(model, blocks[0], added) : newLayout(model, [graph], added);
}

const positionLines = ({ lines }: LayoutBlock): LayoutBlock['lines'] =>
  lines.filter(({ kind }) => kind === 'position');

/** Lets the picture place the graph's nodes again. A block that has nothing left goes too. */
export function clearPositions(model: Model, graph: DeclaredGraph): Edit[] {
  const edits = model.layouts.blocksOf(graph).flatMap((block) => {
    const own = isOwn(model, graph, block);
    const lines = positionLines(block).filter(({ nodes }) => own || graph.structure.has(nodes[0].text));
    const hasComment = model.tree.comments.some(({ start }) => block.start < start && start < block.end);
    const emptied = lines.length === block.lines.length && !hasComment && !block.broken;
    return (emptied ? [block] : lines).map((each) => replaceStatement(model, each, []));
  });
  return [...removePosAttributes(model, graph), ...edits];
}

/** Takes a node that the graph is about to lose out of its layouts, unless another graph needs it there. */
export function forgetPosition(model: Model, graph: DeclaredGraph, name: string): Edit[] {
  return model.layouts.blocksOf(graph).flatMap((block) => {
    if (
      model.layouts
        .graphsOf(block)
        .some((other) => other.structure.has(name) && !lineageOf(other).includes(graph))
    )
      return [];
    return block.lines.flatMap((line) => {
      const word = line.nodes.find(({ text }) => text === name);
      return word ? withoutNode(model, line, word) : [];
    });
  });
}
