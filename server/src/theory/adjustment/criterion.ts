// adjustment/ finds valid, minimal and optimal adjustment sets, and instruments. This file has the criterion for an
// ADMG, and reduction.ts brings feedback, selection and equivalence classes down to it.
import {
  CHILD,
  LATENT,
  type MixedGraph,
  type Nodes,
  OBSERVED,
  PARENT,
  type Path,
  SELECTION,
} from '../../graph/mixed-graph';
import { NodeSet } from '../../graph/node-set';
import { minimalSeparators } from '../separation/all-separators';
import type { Separators } from '../separation/ribbon-separators';
import { openPath } from '../separation/separation';
import { type Distortion, distortionOf } from './collapsibility';
import { withoutArrows } from './without-arrows';

/** The exposures and the outcomes are disjoint, and none is a selection node. */
export interface Effect {
  readonly kind: 'total' | 'direct';
  readonly exposures: readonly number[];
  readonly outcomes: readonly number[];
  /** What is wanted of a total effect. By default, the effect in the whole population. */
  readonly estimand?: 'population' | 'odds-ratio' | 'sample';
}

/** A set is valid exactly when it has no forbidden node, and separates exposures from outcomes in `backDoor`. */
export interface Criterion {
  readonly kind: 'criterion';
  readonly effect: Effect;
  /** The graph without the first edge of each path that carries the effect. */
  readonly backDoor: MixedGraph;
  /** An arrow for each edge that may be causal. */
  readonly lineage: MixedGraph;
  /** For each node 0, CAUSAL_NODE or DESCENDANT. */
  readonly forbidden: Uint8Array;
  /** For an odds ratio: the graph with its selection, which must also not distort it. `backDoor` then has none. */
  readonly sampled?: MixedGraph;
}

/** A causal node: on a path that carries the effect, and no exposure (Henckel, Perković and Maathuis 2022). */
export const CAUSAL_NODE = 1;
const DESCENDANT = 2;

/** Why a set is not valid. */
export type Violation =
  | { readonly kind: 'exposure' | 'outcome' | 'latent'; readonly node: number }
  /** `carrier` is the causal node that `node` is, or descends from. */
  | { readonly kind: 'forbidden'; readonly node: number; readonly carrier: number }
  | { readonly kind: 'open'; readonly path: Path }
  | Distortion;

const above = new NodeSet();
const below = new NodeSet();

/**
 * The adjustment criterion (Shpitser, VanderWeele and Robins 2010) or, for a direct effect, the single-door
 * criterion (Pearl 2009). The graph is an ADMG.
 */
export function criterionOf(graph: MixedGraph, effect: Effect, lineage = graph): Criterion {
  const exposures = new Set(effect.exposures);
  above.reset(graph.size).addAll(effect.outcomes);
  if (effect.kind === 'total') above.close(lineage, PARENT, PARENT, (node) => !exposures.has(node));
  below.reset(graph.size);
  const firstEdges: [number, number][] = [];
  for (const exposure of exposures) {
    for (const child of lineage.related(exposure, CHILD)) {
      if (!above.has(child)) continue;
      below.add(child);
      if (graph.has(exposure, CHILD, child)) firstEdges.push([exposure, child]);
    }
  }
  below.close(lineage, CHILD, CHILD, (node) => effect.kind === 'total' && above.has(node));
  const causal = below.size;
  below.close(lineage, CHILD);
  const forbidden = new Uint8Array(graph.size);
  for (let i = 0; i < below.size; i++) forbidden[below.members[i]] = i < causal ? CAUSAL_NODE : DESCENDANT;
  return { kind: 'criterion', effect, backDoor: withoutArrows(graph, firstEdges), lineage, forbidden };
}

/** The nearest causal node at or above a forbidden node. */
export function causalNodeAbove({ lineage, forbidden }: Criterion, node: number): number {
  above.reset(lineage.size).add(node);
  above.close(lineage, PARENT, PARENT, (each) => forbidden[each] !== 0);
  return above.members.find((each) => forbidden[each] === CAUSAL_NODE)!;
}

/** The first of the nodes that is in no valid set. */
export function barredMember(criterion: Criterion, nodes: readonly number[]): Violation | undefined {
  const { effect, backDoor, forbidden } = criterion;
  const [exposures, outcomes] = [new Set(effect.exposures), new Set(effect.outcomes)];
  for (const node of nodes) {
    if (exposures.has(node)) return { kind: 'exposure', node };
    if (outcomes.has(node)) return { kind: 'outcome', node };
    if (forbidden[node]) return { kind: 'forbidden', node, carrier: causalNodeAbove(criterion, node) };
    if (backDoor.status[node] === LATENT) return { kind: 'latent', node };
  }
  return undefined;
}

/** Undefined for a valid set. */
export function violationOf(criterion: Criterion, set: readonly number[]): Violation | undefined {
  const { sampled, effect } = criterion;
  if (sampled) set = set.filter((node) => sampled.status[node] !== SELECTION);
  const flaw =
    barredMember(criterion, set) ??
    (sampled && distortionOf(sampled, effect.exposures, effect.outcomes, set));
  const path = flaw ? undefined : biasingPath(criterion, set);
  return path ? { kind: 'open', path } : flaw;
}

const biasingPath = ({ backDoor, effect }: Criterion, given: Nodes): Path | undefined =>
  openPath(backDoor, effect.exposures, effect.outcomes, given);

/** The valid sets that hold the required nodes and no other to spare. None of those is barred, and `sampled` is absent. */
export function minimalAdjustments(
  { backDoor, effect, forbidden }: Criterion,
  required: readonly number[] = [],
): Separators {
  const allowed = (node: number): boolean => forbidden[node] === 0;
  return minimalSeparators(backDoor, effect.exposures, effect.outcomes, { required, allowed });
}

/** Where no set is valid: a path left open by the allowed ancestors, which make a valid set if any set does. */
export function unblockedPath(
  criterion: Criterion,
  required: readonly number[],
): { readonly path: Path; readonly given: readonly number[] } {
  const given = allowedAncestors(criterion, required);
  return { path: biasingPath(criterion, given)!, given };
}

/** The nodes that a minimal set may hold. */
export function allowedAncestors(
  { backDoor, effect, forbidden, sampled }: Criterion,
  required: readonly number[],
): number[] {
  const ends = new Set([...effect.exposures, ...effect.outcomes]);
  return above
    .reset(backDoor.size)
    .addAll([...ends, ...required, ...(sampled ?? backDoor).selection])
    .close(backDoor, PARENT)
    .toArray()
    .filter((node) => backDoor.status[node] === OBSERVED && !forbidden[node] && !ends.has(node));
}
