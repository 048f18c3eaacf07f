// What the rest of the engine asks about a graph that is read from a file.
import type { Edit } from '../../syntax/diagnostic';
import type { DeclaredGraph, Model, Origin } from '../model';

/** The file of a graph, or of the one that it extends. */
export function originOf(graph: DeclaredGraph): Origin | undefined {
  let root = graph.memberOf ?? graph;
  while (root.parent) root = root.parent;
  return root.origin;
}

/** The file that gives the graph this node, if any. */
export function originOfNode(graph: DeclaredGraph, name: string): Origin | undefined {
  const origin = originOf(graph);
  return origin && origin.graph.structure.has(name) ? origin : undefined;
}

/** All that a file holds has the span of its path, so an edit there was meant for text that is in the file. */
export const editedOrigin = ({ graphs }: Model, edits: readonly Edit[]): Origin | undefined =>
  graphs.find(
    ({ origin }) =>
      origin && edits.some(({ span }) => span.start < origin.span.end && origin.span.start <= span.end),
  )?.origin;
