import { BuiltGraph } from './declared-graph';
import type { DeclaredGraph } from '../model';

/** Why no question about the graph's effects has an answer until the file is mended, as a clause. */
export function slipIn(graph: DeclaredGraph): string | undefined {
  const written = graph.memberOf ?? graph;
  return written instanceof BuiltGraph ? written.slip : undefined;
}
