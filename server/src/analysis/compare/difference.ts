import { NEIGHBOUR } from '../../graph/mixed-graph';
import { formatName } from '../../syntax/text/names';
import {
  type Collider,
  Colliders,
  inReadingOrder,
  lastTriple,
  pathThrough,
} from '../../theory/colliders/colliders';
import { both } from '../../theory/equivalence/equivalence';
import { otherSide, type Pair, type Side, SIDES } from '../../theory/equivalence/mag-difference';
import type { Witness } from '../../theory/equivalence/witness';
import { doubleInterventions } from '../../theory/intervention/i-graph';
import { firstRibbon, isRibbonless } from '../../theory/kinds/ribbon';
import { someSeparator } from '../../theory/predictions/ribbons';
import { magOf } from '../../theory/projection/mag';
import { finish } from '../../base/search';
import type { NamedPath, NamedIGraph } from '../named-i-graph';

export type WitnessScope =
  | { readonly kind: 'graphs' }
  | { readonly kind: 'igraphs' }
  /** `label` is what follows `do`. */
  | { readonly kind: 'cut'; readonly label: string; readonly target: readonly string[] }
  /** Each graph, by its name, is cut at the target that it gives the experiment. */
  | {
      readonly kind: 'own-cuts';
      readonly label: string;
      readonly targets: ReadonlyMap<string, readonly string[]>;
    };

/** Two graphs whose separations must agree. */
export interface Regime {
  readonly namedIGraphs: Pair<NamedIGraph>;
  readonly about: WitnessScope;
  /** What ends a claim about them. */
  readonly clause: string;
}

/** Why two graphs differ on a witness, where possible by an adjacency or a collider of their MAGs. */
export type Difference = {
  /** One sentence, with no full stop. */
  readonly text: string;
  /** The graph that has it. */
  readonly graph: string;
  /** What a picture should mark, in order along its edges. Those may be edges of the MAG alone. */
  readonly nodes: readonly string[];
} & (
  | { readonly kind: 'adjacency' | 'separator' | 'ribbon' | 'double-intervention' }
  | {
      readonly kind: 'collider';
      /** Both are absent if finding the order would take too long. */
      readonly order?: number;
      readonly interventional?: boolean;
      /** Absent for a v-structure. */
      readonly discriminatingPath?: NamedPath;
    }
);

/** Steps for the order of the collider, which a keystroke must be able to afford. */
const BUDGET = 200_000;

/** `v-structure`, or `I-collider with order 1`. */
export const colliderTerm = ({ order, interventional }: Collider): string =>
  `${interventional ? 'I-' : ''}${order === 0 ? 'v-structure' : `collider with order ${order}`}`;

/** The regime's two graphs are called `names`. What it gives is about the witness's own two nodes. */
export function differenceOf(
  names: Pair<string>,
  { namedIGraphs, about }: Regime,
  witness: Witness,
): Difference {
  const graphs = both(namedIGraphs, ({ igraph }) => igraph.graph);
  const subject = (side: Side): string => {
    const name = formatName(names[side]);
    if ('label' in about) return `${name} cut at ${about.label}`;
    return about.kind === 'igraphs' ? `${name}'s I-graph` : name;
  };
  const ribboned = SIDES.filter((side) => !isRibbonless(graphs[side]));
  const twice = ribboned.map((side) => doubleIntervention(namedIGraphs[side], names[side])).find(Boolean);
  if (twice) return twice;
  if (ribboned.length > 0) {
    const [side] = ribboned;
    const { nodes, text } = namedIGraphs[side].path(firstRibbon(graphs[side])!);
    return {
      kind: 'ribbon',
      graph: names[side],
      nodes,
      text: `${subject(side)} has the ribbon ${text}, so the graphs are compared path by path`,
    };
  }
  if (witness.difference === undefined) {
    const side = otherSide(witness.holdsIn);
    const ends = [witness.a, witness.b];
    const [a, b] = namedIGraphs[side].texts(ends);
    const isApart = finish(someSeparator(graphs[side], witness.a, witness.b)) !== undefined;
    return {
      kind: isApart ? 'separator' : 'adjacency',
      graph: names[side],
      nodes: ends.map((node) => namedIGraphs[side].name(node)),
      text: `${isApart ? 'only other sets separate' : 'no set separates'} ${a} and ${b} in ${subject(side)}`,
    };
  }

  const mags = both(graphs, magOf);
  const { kind, onlyIn, nodes: along } = witness.difference;
  const [named, graph] = [namedIGraphs[onlyIn], names[onlyIn]];
  const nodes = along.length > 3 ? along : inReadingOrder(along, named.igraph);
  const asWritten = SIDES.every((side) => mags[side].equals(graphs[side]));
  const where = `only in ${asWritten ? '' : 'the MAG of '}${subject(onlyIn)}`;
  const path = pathThrough(mags[onlyIn], nodes);
  if (kind === 'adjacency') {
    const text = `${named.text(nodes[0])} and ${named.text(nodes[1])} are adjacent ${where}`;
    return { kind, graph, nodes: named.path(path).nodes, text };
  }
  const triple = named.path(lastTriple(path));
  const [a, b, c] = nodes.slice(-3);
  // No collider path skips a node of a shortest path that differs, so it has an order (Ali et al. 2009).
  const found = new Colliders(named.igraph, BUDGET).at([a, b, c])!;
  const collider = found === 'unknown' ? undefined : found;
  const term = collider ? `${collider.interventional ? 'an' : 'a'} ${colliderTerm(collider)}` : 'a collider';
  const discriminatingPath = nodes.length > 3 ? named.path(collider?.path ?? path) : undefined;
  const reason = discriminatingPath ? `, by the discriminating path ${discriminatingPath.text}` : '';
  return {
    kind,
    graph,
    nodes: triple.nodes,
    text: `${triple.text} is ${term} ${where}${reason}`,
    order: collider?.order,
    interventional: collider?.interventional,
    discriminatingPath,
  };
}

/** Two experiments on an end of `--` make a ribbon, so that there are no MAGs to compare. */
function doubleIntervention(named: NamedIGraph, name: string): Difference | undefined {
  const { base, targets } = named.igraph;
  const twice = doubleInterventions(base, targets).find(({ node }) => base.degree(node, NEIGHBOUR) > 0);
  if (twice === undefined) return undefined;
  const nodes = [named.omega(twice.first), twice.node, named.omega(twice.later)];
  const [first, node, later] = named.texts(nodes);
  return {
    kind: 'double-intervention',
    graph: name,
    nodes: nodes.map((each) => named.name(each)),
    text: `${first} and ${later} are a double intervention on ${node}, which is selection-adjacent in ${formatName(name)}, so the criterion of Solus (Theorem 2) does not apply`,
  };
}
