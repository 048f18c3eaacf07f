import { Job, memoJob } from '../../base/job';
import type { JobCache } from '../../base/job-cache';
import { GraphTooLargeError } from '../../graph/builder';
import type { NamedGraph } from '../../graph/named-graph';
import { cutLabelOf, targetOf } from '../../model/experiments/experiments';
import { familyIn, OBSERVATIONAL, perfectTargets } from '../../model/experiments/families';
import { isPerfect } from '../../model/experiments/omega';
import type { DeclaredGraph, Family } from '../../model/model';
import { fingerprint } from '../../theory/equivalence/fingerprint';
import { cutInto } from '../../theory/intervention/perfect';
import type { Search } from '../../base/search';
import { nameHashes } from './alignment';
import type { WitnessScope } from './difference';
import { pairJob } from './pair';
import { familyKey, graphAsRead, NamedIGraph, iGraphOf } from '../named-i-graph';

export interface Partition {
  /** Graphs of one class are equivalent. Graphs of two classes are not, unless `undecided` lists those classes. */
  readonly classes: readonly (readonly DeclaredGraph[])[];
  /** Pairs of classes, by their first graphs. */
  readonly undecided: readonly {
    readonly graphs: readonly [DeclaredGraph, DeclaredGraph];
    readonly reason: string;
  }[];
}

/** What is known of a graph under a family, for as long as the graph is unchanged. */
interface Print {
  /** Undefined is "unknown", and matches any hash. */
  readonly hash: number | undefined;
  /** Graphs that share it have been proven equivalent, so an edit to one graph has no others compared again. */
  proof: number;
}

/** Under observation alone and under the family. */
type Prints = readonly Print[];

const EQUIVALENT = { kind: 'equivalent' } as const;

interface Class {
  readonly members: DeclaredGraph[];
  readonly prints: Prints;
}

/** Compares each graph with the first of each class that has its fingerprints, which is nearly always one class. */
export function* partition(
  graphs: readonly DeclaredGraph[],
  family: Family,
  jobs: JobCache,
): Search<Partition> {
  const classes: Class[] = [];
  const byPrint = new Map<number | undefined, Class[]>();
  const undecided: Partition['undecided'][number][] = [];
  const families = graphs.length > 2 ? [...new Set([OBSERVATIONAL, family])] : [];
  const isSoft = perfectTargets(family).length === 0;
  const cuts = new TellingCuts(family);
  for (const graph of graphs) {
    const prints: Print[] = [];
    for (const each of families) prints.push(yield* printOf(graph.structure, familyIn(each, graph)).wait());
    const print = prints.at(-1)?.hash;
    const candidates = yield* cuts.sift(
      print === undefined ? classes : [...(byPrint.get(print) ?? []), ...(byPrint.get(undefined) ?? [])],
      graph,
    );
    const doubts: typeof undecided = [];
    let home: Class | undefined;
    for (const candidate of candidates) {
      if (!mayMatch(candidate.prints, prints)) continue;
      const pair = [candidate.members[0], graph] as const;
      // Such a comparison takes no step of a budget, so sparing it cannot make an answer depend on earlier edits.
      const isDirect = isSoft && areKnown(prints) && areKnown(candidate.prints);
      const [ours, theirs] = [prints.at(-1)!, candidate.prints.at(-1)!];
      const verdict =
        isDirect && ours.proof === theirs.proof ? EQUIVALENT : yield* pairJob(jobs, pair, family).wait();
      if (verdict.kind === 'undecided') doubts.push({ graphs: pair, reason: verdict.reason });
      if (verdict.kind === 'different') cuts.learn(verdict.witness.about, pair[0]);
      if (verdict.kind !== 'equivalent') continue;
      if (isDirect) ours.proof = theirs.proof = Math.min(ours.proof, theirs.proof);
      home = candidate;
      break;
    }
    if (home === undefined) {
      home = { members: [], prints };
      classes.push(home);
      if (byPrint.get(print)?.push(home) === undefined) byPrint.set(print, [home]);
      for (const doubt of doubts) undecided.push(doubt);
    }
    home.members.push(graph);
    if (graphs.length > 2) yield;
  }
  return { classes: classes.map(({ members }) => members), undecided };
}

/**
 * The perfect experiments that have told two graphs apart. Graphs that differ just within loops share their
 * fingerprints, so those of their cuts must spare the pairs. To hash every cut of every graph would cost more than that.
 */
class TellingCuts {
  /** By the experiment's place in the family, the hash of each graph's cut. */
  private readonly hashes = new Map<number, Map<DeclaredGraph, number | undefined>>();

  constructor(private readonly family: Family) {}

  learn(about: WitnessScope, graph: DeclaredGraph): void {
    if (!('label' in about)) return;
    const place = familyIn(this.family, graph).experiments.findIndex(
      (each) => isPerfect(this.family, each) && cutLabelOf(each) === about.label,
    );
    if (!this.hashes.has(place)) this.hashes.set(place, new Map());
  }

  /** The classes that these cuts do not tell from the graph. The last two are cheaper to compare than to hash. */
  *sift(classes: readonly Class[], graph: DeclaredGraph): Search<readonly Class[]> {
    for (const [place, hashes] of this.hashes) {
      if (classes.length <= 2) break;
      for (const each of [graph, ...classes.map(({ members }) => members[0])]) {
        if (hashes.has(each)) continue;
        const { structure } = each;
        const target = structure.indicesOf(targetOf(familyIn(this.family, each).experiments[place]));
        const cut = new NamedIGraph(structure, OBSERVATIONAL, cutInto(graphAsRead(structure), target));
        hashes.set(each, yield* hashOf(cut));
        yield;
      }
      classes = classes.filter(({ members }) => mayEqual(hashes.get(members[0]), hashes.get(graph)));
    }
    return classes;
  }
}

const areKnown = (prints: Prints): boolean =>
  prints.length > 0 && prints.every(({ hash }) => hash !== undefined);

const mayEqual = (a: Print['hash'], b: Print['hash']): boolean =>
  a === undefined || b === undefined || a === b;

const mayMatch = (a: Prints, b: Prints): boolean => a.every(({ hash }, i) => mayEqual(hash, b[i].hash));

/** A plan tries many families on every graph, and the next plan, after an edit to one graph, tries the same again. */
const knownPrints = memoJob<Print>(128);
let nextProof = 0;

const printOf = (structure: NamedGraph, family: Family): Job<Print> =>
  knownPrints(structure, familyKey(family), () => findPrint(structure, family));

function* findPrint(structure: NamedGraph, family: Family): Search<Print> {
  return { hash: yield* hashOf(iGraphOf(structure, family)), proof: nextProof++ };
}

function* hashOf({ structure, igraph }: NamedIGraph): Search<number | undefined> {
  const labels = new Int32Array(igraph.graph.size);
  labels.set(nameHashes(structure));
  for (let omega = igraph.base.size; omega < labels.length; omega++) labels[omega] = omega - igraph.base.size;
  try {
    return yield* fingerprint(igraph.graph, labels);
  } catch (error) {
    if (error instanceof GraphTooLargeError) return undefined;
    throw error;
  }
}
