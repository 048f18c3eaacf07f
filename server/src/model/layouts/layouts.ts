// Which `layout` blocks reach each graph, and which of their lines holds for each node.
import { memo } from '../../base/memo';
import type { LayoutBlock, LayoutLine } from '../../syntax/tree';
import { originOf } from '../files/origin-of';
import type { DeclaredGraph, Direction, LayoutKey, Layouts, Placing } from '../model';

/** The attributes through which a layout reaches pictures and exports, and the lines that give them. */
const LINE_KINDS = { pos: 'position', tier: 'tier' } as const;
export const LAYOUT_KEYS = Object.keys(LINE_KINDS) as LayoutKey[];

/** In one block, the last line on a node wins. */
const linesOf = memo((block: LayoutBlock) => {
  const lines = { position: new Map<string, LayoutLine>(), tier: new Map<string, LayoutLine>() };
  for (const line of block.lines)
    if (line.kind !== 'direction') for (const { text } of line.nodes) lines[line.kind].set(text, line);
  return lines;
});

export const directionLine = (block: LayoutBlock): LayoutLine | undefined =>
  block.lines.findLast(({ kind }) => kind === 'direction');

export function lineageOf(graph: DeclaredGraph): DeclaredGraph[] {
  const lineage: DeclaredGraph[] = [];
  for (let each: DeclaredGraph | undefined = graph; each; each = each.parent) lineage.push(each);
  return lineage;
}

function attribute(graph: DeclaredGraph, name: string, key: LayoutKey): string | undefined {
  const node = graph.structure.indexOf(name);
  return node < 0 ? undefined : graph.attributesOf(node).get(key);
}

/** It yields to all that this file says. */
export function placingInOrigin(graph: DeclaredGraph, name: string, key: LayoutKey): Placing | undefined {
  const origin = originOf(graph);
  const placing = origin?.model.layouts.placing(origin.graph, name, key);
  return placing && { value: placing.value };
}

/** The layouts of one file. Nothing is worked out until a picture, an export or an edit asks. */
export class FileLayouts implements Layouts {
  /** By the name of a graph, or undefined for the whole file. The shortest list of graphs comes first, then the latest. */
  private readonly named = new Map<string | undefined, LayoutBlock[]>();

  constructor(
    private readonly blocks: readonly LayoutBlock[],
    private readonly graphs: readonly DeclaredGraph[],
  ) {
    for (const block of blocks.toReversed().sort((a, b) => a.header.graphs.length - b.header.graphs.length)) {
      const names = block.header.graphs.map(({ text }) => text);
      for (const name of names.length === 0 ? [undefined] : new Set(names))
        if (!this.named.get(name)?.push(block)) this.named.set(name, [block]);
    }
  }

  private naming(graph: DeclaredGraph | undefined): readonly LayoutBlock[] {
    return this.named.get(graph?.name) ?? [];
  }

  readonly blocksOf = memo((graph: DeclaredGraph): readonly LayoutBlock[] =>
    [...lineageOf(graph), undefined].flatMap((each) => this.naming(each)),
  );

  readonly graphsOf = memo((block: LayoutBlock): readonly DeclaredGraph[] => {
    const names = new Set(block.header.graphs.map(({ text }) => text));
    if (names.size === 0) return this.graphs;
    return this.graphs.filter((graph) => lineageOf(graph).some(({ name }) => names.has(name)));
  });

  isArranged(graph: DeclaredGraph): boolean {
    const origin = originOf(graph);
    if (origin?.model.layouts.isArranged(origin.graph)) return true;
    return (
      this.blocksOf(graph).length > 0 || graph.structure.names.some((name) => attribute(graph, name, 'pos'))
    );
  }

  /** A graph that is not arranged is drawn like the first one with a layout and the same observed nodes. */
  private readonly drawnLike = memo((graph: DeclaredGraph): DeclaredGraph => {
    if (this.blocks.length === 0 || this.isArranged(graph)) return graph;
    const isRival = ({ structure }: DeclaredGraph): boolean =>
      structure.observedNotIn(graph.structure).length + graph.structure.observedNotIn(structure).length === 0;
    return this.graphs.find((other) => this.naming(other).length > 0 && isRival(other)) ?? graph;
  });

  /** An attribute yields to the layouts that name its graph, and wins over those that the graph inherits. */
  placing(graph: DeclaredGraph, name: string, key: LayoutKey): Placing | undefined {
    const inBlocks = (blocks: readonly LayoutBlock[]): Placing | undefined => {
      for (const block of blocks) {
        const line = linesOf(block)[LINE_KINDS[key]].get(name);
        if (line) return { value: line.value.text, block, line };
      }
      return undefined;
    };
    const value = attribute(graph, name, key);
    if (value === undefined)
      return inBlocks(this.blocksOf(this.drawnLike(graph))) ?? placingInOrigin(graph, name, key);
    for (const each of this.blocks.length > 0 ? lineageOf(graph) : []) {
      const found = inBlocks(this.naming(each));
      if (found) return found;
      if (each.setsAttribute?.(name, key)) break;
    }
    return { value };
  }

  directionOf(graph: DeclaredGraph): Direction | undefined {
    const lines = this.blocksOf(this.drawnLike(graph)).map(directionLine);
    const origin = originOf(graph);
    const direction = lines.find(Boolean)?.value.text as Direction | undefined;
    return direction ?? origin?.model.layouts.directionOf(origin.graph);
  }
}
