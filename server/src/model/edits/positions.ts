import type { Edit } from '../../syntax/diagnostic';
import { buildModel } from '../build';
import type { DeclaredGraph, Model } from '../model';
import { applyEdits } from './apply';
import { setNodeAttribute } from './edits';

interface NodePosition {
  readonly name: string;
  readonly x: number;
  readonly y: number;
}

/** Writes the positions of the graphs that are shown. `moved` is the node that was dragged. */
export function placeNodes(
  model: Model,
  graphs: readonly DeclaredGraph[],
  positions: readonly NodePosition[],
  moved?: string,
): Edit[] {
  const editsOf = (graph: DeclaredGraph, current = graph): Edit[] => {
    const changed = positions
      .filter(({ name }) => graph === graphs[0] || moved === undefined || name === moved)
      .map(({ name, x, y }): [string, string] => [name, `${x},${y}`])
      .filter(([name, pos]) => {
        const node = current.structure.indexOf(name);
        return node >= 0 && current.attributesOf(node).get('pos') !== pos;
      });
    return setNodeAttribute(model, graph, new Map(changed), 'pos');
  };
  if (graphs.length === 1) return editsOf(graphs[0]);
  const [first, second] = isBasedOn(graphs[0], graphs[1]) ? graphs.toReversed() : graphs;
  const edits = editsOf(first);
  const after = buildModel(applyEdits(model.text, edits)!, undefined, model.files).graphs.find(
    ({ name }) => name === second.name,
  );
  return [...edits, ...editsOf(second, after)];
}

function isBasedOn(graph: DeclaredGraph, base: DeclaredGraph): boolean {
  for (let above = graph.parent; above; above = above.parent) if (above === base) return true;
  return false;
}
