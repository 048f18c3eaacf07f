import { Ancestors } from '../../graph/ancestry';
import {
  CHILD,
  type MixedGraph,
  NEIGHBOUR,
  OBSERVED,
  PARENT,
  SELECTION,
  SPOUSE,
} from '../../graph/mixed-graph';
import { NodeSet } from '../../graph/node-set';
import { topologicalOrder } from '../../graph/order';
import { anteriors, undirectedEnds } from '../../graph/reachability';
import type { SeparationStatement } from '../equivalence/witness';
import { ribbonAnchors } from '../kinds/ribbon';
import { bayesBall } from '../separation/bayes-ball';
import { exposedNodes, passableNodes } from './exposure';

const given = new NodeSet();
const belowSpouses = new NodeSet();
const scratch = new NodeSet();

/**
 * Narrows down which pairwise statements of a MAG (non-adjacent nodes are separated by their anteriors) may fail in
 * another graph. Given its parents, a node is separated from all earlier nodes but its spouses' descendants, and that
 * implies its pairwise statements with them. So, for each node in topological order:
 * 1. Search the other graph once, given the node's parents. Each such earlier node that is reached is in doubt.
 * 2. Search once more for each earlier descendant of a spouse, given the ancestors of the two.
 * Where those descendants are many, one search that allows for every conditioning set picks the nodes for step 2.
 */
export class LocalCheck {
  /** The observed nodes that may have a failing statement: the ends of `--`, and then the others with parents first. */
  readonly order: readonly number[];
  /** The ends of `--` share rank 0. */
  private readonly rank: Int32Array;
  /** The lowest rank among a node's descendants in the other graph. No open path to an earlier node goes below it. */
  private readonly earliest: Int32Array;
  private readonly passable: Uint8Array;
  private readonly exposed: Uint8Array;
  private readonly above: Ancestors;

  constructor(
    graph: MixedGraph,
    private readonly mag: MixedGraph,
    private readonly other: MixedGraph,
  ) {
    const ends = undirectedEnds(mag);
    const order = [...ends];
    for (const node of topologicalOrder(mag).nodes)
      if (mag.status[node] === OBSERVED && mag.degree(node, NEIGHBOUR) === 0) order.push(node);
    this.rank = new Int32Array(mag.size).fill(mag.size + 1);
    order.forEach((node, i) => (this.rank[node] = i < ends.length ? 0 : i + 1));
    this.earliest = new Int32Array(mag.size).fill(mag.size + 1);
    for (const node of [...other.selection, ...ribbonAnchors(other)]) this.lowerAncestors(node, 0);
    for (const node of order) this.lowerAncestors(node, this.rank[node]);
    this.passable = passableNodes(mag, other);
    this.exposed = exposedNodes(graph, other, this.passable);
    this.order = order.filter((node) => this.exposed[node]);
    this.above = new Ancestors(mag, scratch);
  }

  /**
   * Statements of the MAG about this node and an earlier one. All others are known to hold in the other graph.
   * `undefined` is a pause.
   */
  *doubtfulStatements(node: number): Generator<SeparationStatement | undefined> {
    const { mag, other, rank, earliest, passable } = this;
    const { reached, distant } = this.survey(node);
    const statement = (b: number, set: readonly number[]): SeparationStatement => ({
      holdsIn: 0,
      a: Math.min(node, b),
      b: Math.max(node, b),
      given: set,
    });
    for (const b of reached) yield statement(b, Array.from(mag.related(node, NEIGHBOUR, PARENT)));
    for (const [i, b] of distant.entries()) {
      const above = this.above.reset().add(node).add(b);
      const isInside = (v: number): boolean => passable[v] === 1 || rank[v] === 0 || above.has(v);
      const states = bayesBall(other, node, {
        isGiven: (v) => other.status[v] === SELECTION || above.has(v),
        isOpened: () => true,
        admits: (v) => earliest[v] <= rank[node] && isInside(v),
      });
      if (states.has(2 * b) || states.has(2 * b + 1))
        yield statement(
          b,
          anteriors(mag, [node, b]).filter((v) => v !== node && v !== b),
        );
      else if (i % 64 === 63) yield;
    }
  }

  /** The earlier nodes that a walk reaches given the node's parents, and those that need a walk of their own. */
  private survey(node: number): Record<'reached' | 'distant', number[]> {
    const { mag, other, rank, earliest, exposed } = this;
    given.reset(mag.size);
    for (let i = mag.start(node, NEIGHBOUR); i < mag.end(node, PARENT); i++) given.add(mag.targets[i]);
    // Either search can be long where the other is short, so they take turns until one ends.
    for (let most = 16; !this.findBelowSpouses(node, most); most *= 4) {
      const suspects = this.suspects(node, most);
      if (suspects) return { reached: [], distant: suspects.filter((each) => exposed[each]) };
    }
    const states = bayesBall(other, node, {
      isGiven: (each) => given.has(each) || other.status[each] === SELECTION,
      admits: (each) => earliest[each] <= rank[node],
    });
    const reached: number[] = [];
    for (let i = 0; i < states.size; i++) {
      const each = states.members[i] >> 1;
      if (rank[each] <= rank[node] && !given.has(each) && !belowSpouses.has(each)) reached.push(each);
    }
    return {
      reached: reached.sort((x, y) => x - y),
      distant: belowSpouses.toArray().filter((each) => exposed[each] && !mag.adjacent(node, each)),
    };
  }

  /** The earlier spouses and their earlier descendants. It returns false if they are more than `most`. */
  private findBelowSpouses(node: number, most: number): boolean {
    const { mag, rank } = this;
    belowSpouses.reset(mag.size);
    for (let i = mag.start(node, SPOUSE); i < mag.end(node, SPOUSE); i++)
      if (rank[mag.targets[i]] <= rank[node]) belowSpouses.add(mag.targets[i]);
    belowSpouses.close(mag, CHILD, CHILD, (each) => rank[each] <= rank[node] && belowSpouses.size <= most);
    return belowSpouses.size <= most;
  }

  /**
   * The earlier nodes whose pairwise statement with this one may fail, by one walk that allows for all of them, or
   * undefined if it takes more than `most` steps.
   */
  private suspects(node: number, most: number): number[] | undefined {
    const { mag, other, rank, earliest, passable } = this;
    const states = bayesBall(other, node, {
      isGiven: (each) => !passable[each] || given.has(each) || other.status[each] === SELECTION,
      isOpened: (each) => passable[each] === 1 || mag.degree(each, CHILD, NEIGHBOUR) > 0,
      admits: (each) => earliest[each] <= rank[node] && --most >= 0,
    });
    if (most < 0) return undefined;
    const found = new Set<number>();
    for (let i = 0; i < states.size; i++) {
      const each = states.members[i] >> 1;
      if (rank[each] <= rank[node] && !mag.adjacent(node, each)) found.add(each);
    }
    return [...found].sort((x, y) => x - y);
  }

  private lowerAncestors(start: number, rank: number): void {
    const { other, earliest } = this;
    if (earliest[start] <= rank) return;
    scratch.reset(other.size).add(start);
    scratch.close(other, PARENT, PARENT, (node) => earliest[node] > rank);
    for (let i = 0; i < scratch.size; i++) earliest[scratch.members[i]] = rank;
  }
}
