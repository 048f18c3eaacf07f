import { LATENT } from '../../graph/mixed-graph';
import type { NamedGraph } from '../../graph/named-graph';
import type { Family } from '../../model/model';
import { type Collider, Colliders, type ColliderSearch, lastTriple } from '../../theory/colliders/colliders';
import { type IGraph, intervene } from '../../theory/intervention/i-graph';
import { firstRibbon } from '../../theory/kinds/ribbon';
import { findMag } from '../../theory/projection/mag';
import { entryOf } from '../../theory/reading/causal-graph';
import type { Search } from '../../base/search';
import { colliderTerm } from '../compare/difference';
import { none } from '../../base/none';
import { type NamedIGraph, iGraphOf } from '../named-i-graph';
import { anyMember } from '../classes/member';
import { defineList, type Entries, type Entry, type Found } from './list';

export interface ColliderItem {
  readonly triple: readonly [string, string, string];
  readonly order: number;
  /** It is a collider with order only under the experiments. */
  readonly interventional: boolean;
  /** Above order 0. It ends in the triple. */
  readonly discriminatingPath?: readonly string[];
}

/** Steps for the order of one collider. */
const BUDGET = 5_000_000;

const ABOUT = { summary: 'the colliders with order', standIn: anyMember, usesExperiments: true } as const;

export const collidersList = defineList(ABOUT, ({ graph, family }) => {
  const named = iGraphOf(graph.structure, family);
  return listing(named, named.igraph, (colliders) => colliders.all());
});

/**
 * The I-colliders that one experiment creates by itself. `omega` counts in `omegaNodes(family)`. The entries cost
 * what the districts of its target hold.
 */
export function iCollidersOf(
  structure: NamedGraph,
  family: Family,
  omega: number,
): Search<Found<ColliderItem>> {
  const named = iGraphOf(structure, family);
  const { base, targets } = named.igraph;
  const alone = targets.map((target, i) => (i === omega ? target : []));
  const igraph = targets.length === 1 ? named.igraph : intervene(base, alone);
  return listing(named, igraph, (colliders) => colliders.interventional());
}

function* listing(
  named: NamedIGraph,
  igraph: IGraph,
  search: (colliders: Colliders) => ColliderSearch,
): Search<Found<ColliderItem>> {
  const { base, targets, graph } = igraph;
  const own = firstRibbon(base);
  if (own !== undefined)
    return none(`only a ribbonless graph is sure to have a MAG, and ${named.path(own).text} is a ribbon`);
  const ribbon = firstRibbon(graph);
  const notes: string[] = [];
  if (ribbon !== undefined) {
    const cause = `the I-graph has the ribbon ${named.path(ribbon).text}`;
    const latent = targets
      .flat()
      .map((node) => entryOf(base, node))
      .find((node) => base.status[node] === LATENT);
    if (latent !== undefined)
      return none(
        `${cause}, and the MAG has no place for an experiment on ${latent < named.structure.graph.size ? 'the latent node ' : ''}${named.text(latent)}`,
      );
    notes.push(
      `These are the colliders of the I-graph of the MAG. They do not decide equivalence, as ${cause}.`,
    );
  } else if (!(yield* findMag(graph)).equals(graph)) {
    notes.push(`These are the colliders of the MAG${targets.length > 0 ? ' of the I-graph' : ''}.`);
  }
  // The colliders are read off this MAG too, which is better built in steps.
  yield* findMag(base);
  return { kind: 'entries', entries: entries(named, search(new Colliders(igraph, BUDGET))), notes };
}

function* entries(named: NamedIGraph, search: ColliderSearch): Entries<ColliderItem> {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value ? undefined : 'The search for a discriminating path ran out of steps.';
    yield step.value && entry(named, step.value);
  }
}

function entry(named: NamedIGraph, collider: Collider): Entry<ColliderItem> {
  const { order, interventional } = collider;
  const triple = named.path(lastTriple(collider.path));
  const item = { triple: triple.nodes as ColliderItem['triple'], order, interventional };
  const text = `${triple.text}: ${colliderTerm(collider)}`;
  if (order === 0) return { item, text };
  const path = named.path(collider.path);
  return {
    item: { ...item, discriminatingPath: path.nodes },
    text: `${text}, by the discriminating path ${path.text}`,
  };
}
