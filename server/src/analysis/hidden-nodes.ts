/** A `graph` for tools that know only d-separation: hidden nodes make that give the graph's own separations. */
import { GraphBuilder } from '../graph/builder';
import { cycleLabels } from '../graph/cycles';
import { CHILD } from '../graph/mixed-graph';
import type { EdgeData, GraphData, NodeData } from '../protocol/protocol';

type Drawing = Pick<GraphData, 'nodes' | 'edges'>;
/** Gives the name, or one like it that no node has. */
type Namer = (wanted: string) => string;

/** Each `a -- b` as `a -> S <- b`. */
export function withSelectionNodes({ nodes, edges }: Drawing, free: Namer): Drawing {
  const added: NodeData[] = [];
  const replaced = edges.flatMap((edge): EdgeData[] => {
    if (edge.kind !== '--') return [edge];
    const name = free(`S${added.length + 1}`);
    added.push({ name, roles: ['selection'] });
    return [edge.from, edge.to].map((from) => ({ ...edge, from, kind: '->', to: name }));
  });
  return { nodes: [...nodes, ...added], edges: replaced };
}

/**
 * Each loop gets a latent cause of all its nodes, which also takes a copy of each arrowhead that enters the loop.
 * The result holds the acyclification and has the same one, so its d-separations are the σ-separations.
 */
export function withLoopNodes({ nodes, edges }: Drawing, free: Namer): Drawing {
  const numbers = new Map(nodes.map(({ name }, index) => [name, index]));
  const builder = new GraphBuilder(edges.length);
  for (const { from, kind, to } of edges)
    if (kind === '->') builder.add(numbers.get(from)!, CHILD, numbers.get(to)!);
  const loops = new Map<number, string>();
  const loopOf = new Map<string, string>();
  cycleLabels(builder.build(new Uint8Array(nodes.length))).forEach((label, node) => {
    if (label < 0) return;
    if (!loops.has(label)) loops.set(label, free(`Loop${loops.size + 1}`));
    loopOf.set(nodes[node].name, loops.get(label)!);
  });
  const entering = new Map<string, EdgeData>();
  for (const { from, kind, to } of edges) {
    const [source, target] = [loopOf.get(from), loopOf.get(to)];
    if (source === target || (kind === '->' && target === undefined)) continue;
    const ends = kind === '->' ? [from, target!] : [source ?? from, target ?? to].sort();
    entering.set(JSON.stringify([kind, ends]), { from: ends[0], kind, to: ends[1] });
  }
  return {
    nodes: [...nodes, ...Array.from(loops.values(), (name): NodeData => ({ name, roles: ['latent'] }))],
    edges: [
      ...edges,
      ...entering.values(),
      ...Array.from(loopOf, ([to, from]): EdgeData => ({ from, kind: '->', to })),
    ],
  };
}
