import { recentMemo } from '../base/memo';
import {
  CHILD,
  headAtFar,
  headAtNear,
  type MixedGraph,
  type Nodes,
  PARENT,
  type Path,
  SELECTION,
} from '../graph/mixed-graph';
import type { NamedGraph } from '../graph/named-graph';
import { familyKey, OBSERVATIONAL, type Omega, omegaNodes } from '../model/experiments/families';
import type { Family } from '../model/model';
import { formatName } from '../syntax/text/names';
import { both } from '../theory/equivalence/equivalence';
import { type Pair, SIDES } from '../theory/equivalence/mag-difference';
import { type IGraph, intervene } from '../theory/intervention/i-graph';
import { densestPart } from '../theory/projection/large-latents';
import { asCausalModel, resized, withSelectionNodes } from '../theory/reading/causal-graph';
import { declaredPath } from '../theory/reading/declared-path';
import { abridge } from './wording';

/** A path by node names. `arrows[i]` joins `nodes[i]` to `nodes[i + 1]`. */
export interface NamedPath {
  readonly nodes: readonly string[];
  readonly arrows: readonly ('->' | '<-' | '<->' | '--')[];
  /** As in `a -> b <- c`, with the middle of a long path left out. */
  readonly text: string;
}

/** The graph whose m-separations are those of the block. It may have further nodes, all hidden. */
export const graphAsRead = ({ graph, literal }: NamedGraph): MixedGraph =>
  literal ? graph : asCausalModel(graph);

/** The MAG of a latent cause of this many nodes has half a million edges. */
const MOST_JOINED = 1000;

/** Whether its MAG is too large to build unasked, or to write into a file. */
export const hasHugeMag = (structure: NamedGraph): boolean =>
  densestPart(graphAsRead(structure)) > MOST_JOINED;

/** The block's own edges, with a node for the selection that its `--` edges are read as. */
export const withSelection = ({ graph, literal }: NamedGraph): MixedGraph =>
  literal ? graph : withSelectionNodes(graph);

/** A graph under a family of experiments: its I-graph as read, and what each node of that is called. */
export class NamedIGraph {
  readonly igraph: IGraph;
  private readonly omegas: readonly Omega[];

  constructor(
    readonly structure: NamedGraph,
    family: Family,
    base = graphAsRead(structure),
  ) {
    this.omegas = omegaNodes(family);
    this.igraph = intervene(
      base,
      this.omegas.map(({ target }) => structure.indicesOf(target)),
    );
  }

  /** The ω node of `omegaNodes(family)[place]`. */
  omega(place: number): number {
    return this.igraph.base.size + place;
  }

  /** The node's name in a picture or an export. An ω node yields to a declared node that took its name. */
  name(node: number): string {
    const { names } = this.structure;
    if (node < names.length) return names[node];
    const omega = this.omegas[node - this.omega(0)];
    let name = omega.alias ?? omega.name;
    while (this.structure.has(name)) name += "'";
    return name;
  }

  /** The node as it is written in a claim. */
  text(node: number): string {
    const { names } = this.structure;
    const { base } = this.igraph;
    if (node < names.length) return formatName(names[node]);
    if (node >= base.size) return this.omegas[node - base.size].name;
    return base.status[node] === SELECTION
      ? this.texts(base.related(node, PARENT)).join(' -- ')
      : `the loop through ${this.text(base.related(node, CHILD)[0])}`;
  }

  texts(nodes: Nodes): string[] {
    const texts: string[] = [];
    for (let i = 0; i < nodes.length; i++) texts.push(this.text(nodes[i]));
    return texts;
  }

  /** Along the edges that the user wrote. With `join`, the text can be the whole path. */
  path(found: Path, join = abridge): NamedPath {
    const { nodes, steps } = declaredPath(this.igraph, found);
    const arrows = steps.map((step) => {
      if (headAtNear(step)) return headAtFar(step) ? '<->' : '<-';
      return headAtFar(step) ? '->' : '--';
    });
    const hops = nodes.map((node, i) => (i === 0 ? this.text(node) : `${arrows[i - 1]} ${this.text(node)}`));
    return { nodes: nodes.map((node) => this.name(node)), arrows, text: join(hops) };
  }
}

export { familyKey };

const namedIGraphs = recentMemo<NamedIGraph>();

/** Every experiment of the family must fit the graph. */
export const iGraphOf = (structure: NamedGraph, family: Family = OBSERVATIONAL): NamedIGraph =>
  iGraphOn(graphAsRead(structure), structure, family);

/** For what is about the edges as they stand, such as the class that a graph is in. */
export const literalIGraphOf = (structure: NamedGraph, family: Family = OBSERVATIONAL): NamedIGraph =>
  iGraphOn(structure.graph, structure, family);

/** Two graphs that `align` has numbered alike, with as many nodes each once they are read. */
export function iGraphsOf(aligned: Pair<NamedGraph>, families: Pair<Family>): Pair<NamedIGraph> {
  const size = Math.max(...aligned.map((structure) => graphAsRead(structure).size));
  return both(SIDES, (side) => iGraphOn(graphAsRead(aligned[side]), aligned[side], families[side], size));
}

const iGraphOn = (base: MixedGraph, structure: NamedGraph, family: Family, size = base.size): NamedIGraph =>
  namedIGraphs(
    structure,
    [base, size, familyKey(family)],
    () => new NamedIGraph(structure, family, resized(base, size)),
  );
