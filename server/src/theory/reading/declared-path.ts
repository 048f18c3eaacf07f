import {
  CHILD,
  headAtFar,
  headAtNear,
  type MixedGraph,
  type Nodes,
  PARENT,
  type Path,
  type Relation,
  relationWithMarks,
  SELECTION,
  SPOUSE,
} from '../../graph/mixed-graph';
import { CausalGraph } from './causal-graph';
import type { IGraph } from '../intervention/i-graph';

/** The path with one edge in the place of each hidden common cause or effect. A hidden end is dropped. */
export function withoutNodes(path: Path, isHidden: (node: number) => boolean): Path {
  const steps = path.steps.flatMap((step, i): Relation[] => {
    if (isHidden(path.nodes[i + 1])) return [];
    if (!isHidden(path.nodes[i])) return [step];
    return i === 0 ? [] : [relationWithMarks(headAtNear(path.steps[i - 1]), headAtFar(step))];
  });
  return { nodes: path.nodes.filter((node) => !isHidden(node)), steps };
}

/** An open path of the I-graph, as a σ-open path along the edges that the user wrote. */
export function declaredPath({ base, targets }: IGraph, found: Path): Path {
  if (!(base instanceof CausalGraph)) return found;
  const { declared, entries } = base;
  const isAdded = (node: number): boolean => node >= declared.size && node < base.size;
  const path = withoutNodes(found, (node) => isAdded(node) && base.status[node] === SELECTION);
  if (!path.nodes.some(isAdded)) return path;

  /** The declared nodes that a node of the path stands for. */
  const membersOf = (node: number): Nodes => (isAdded(node) ? base.related(node, CHILD) : [node]);
  /** The members of a loop that a node outside it is joined to, where the loop is in `relation` to that node. */
  const doors = (loop: number, node: number, relation: Relation): number[] =>
    node < base.size && entries[node] === loop
      ? [node]
      : Array.from(node < base.size ? declared.related(node, relation) : targets[node - base.size]).filter(
          (each) => entries[each] === loop,
        );

  const nodes = [path.nodes[0]];
  const steps: Relation[] = [];
  for (let i = 1; i < path.nodes.length; i++) {
    const [node, step] = [path.nodes[i], path.steps[i - 1]];
    if (!isAdded(node)) {
      // A member that follows its loop's node has been reached already.
      if (nodes.at(-1) === node) continue;
      nodes.push(node);
      steps.push(step);
      continue;
    }
    const back = path.steps[i] === SPOUSE ? SPOUSE : CHILD;
    const starts = doors(node, nodes.at(-1)!, step);
    const ends = Array.from(membersOf(path.nodes[i + 1])).flatMap((next) => doors(node, next, back));
    // Leaving a member against the arrows keeps a back-door path from looking causal.
    const way = step === PARENT ? PARENT : CHILD;
    const inside = withinLoop(declared, entries, starts, ends, way);
    if (step !== PARENT) {
      nodes.push(inside[0]);
      steps.push(step);
    }
    for (const member of inside.slice(1)) {
      nodes.push(member);
      steps.push(way);
    }
  }
  return withoutRepeats({ nodes, steps });
}

/** A shortest directed path between two sets of members of one loop. No condition blocks it. */
function withinLoop(
  graph: MixedGraph,
  entries: Int32Array,
  starts: readonly number[],
  ends: readonly number[],
  way: Relation,
): number[] {
  const isEnd = new Set(ends);
  const previous = new Map(starts.map((node) => [node, -1]));
  for (const node of previous.keys()) {
    if (isEnd.has(node)) {
      const nodes: number[] = [];
      for (let at = node; at >= 0; at = previous.get(at)!) nodes.push(at);
      return nodes.reverse();
    }
    for (const next of graph.related(node, way))
      if (entries[next] === entries[node] && !previous.has(next)) previous.set(next, node);
  }
  throw new Error('a path enters a loop by an edge that the graph lacks');
}

/** A σ-open walk stays open when the stretch between two visits to a node is left out. */
function withoutRepeats({ nodes, steps }: Path): Path {
  const last = new Map(nodes.map((node, i) => [node, i]));
  const kept: number[] = [];
  for (let i = 0; i < nodes.length; i++) kept.push((i = last.get(nodes[i])!));
  return { nodes: kept.map((i) => nodes[i]), steps: kept.slice(0, -1).map((i) => steps[i]) };
}
