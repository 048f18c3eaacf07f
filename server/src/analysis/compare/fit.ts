import { guarded, type Job } from '../../base/job';
import type { JobCache } from '../../base/job-cache';
import { HEAD } from '../../graph/partial-graph';
import type { DeclaredGraph } from '../../model/model';
import { formatName } from '../../syntax/text/names';
import { dagsWith } from '../../theory/dag-class/knowledge';
import type { Pair } from '../../theory/equivalence/mag-difference';
import { falseMark, memberWith, withKnown } from '../../theory/mag-class/knowledge';
import type { KnownMark } from '../../theory/mag-class/known-mark';
import { pagOf } from '../../theory/mag-class/pag';
import { gaveUp, type Search, type Undecided } from '../../base/search';
import { hasKnowledge, knowledgeOf } from '../classes/knowledge';
import { contestKey } from './pair';
import { iGraphOf } from '../named-i-graph';

/** A mark of a `cpdag` or `pag` that tells it from a graph with the same separations. */
export interface Misfit {
  readonly kind: 'misfit';
  /** The ends of its edge, by name. */
  readonly nodes: readonly [string, string];
  /** `Found has a -> b, which Mine lacks` */
  readonly text: string;
  /** What the mark says, and what is the case instead. */
  readonly why: string;
}

export type Fit = { readonly kind: 'fits' } | Misfit | Undecided;

const FITS: Fit = { kind: 'fits' };

/**
 * For two Markov equivalent graphs: whether a graph has the marks that a class block adds, or whether some graph has
 * those of two blocks. Undefined if neither adds any.
 */
export function fitJob(jobs: JobCache, graphs: Pair<DeclaredGraph>): Job<Fit> | undefined {
  if (!graphs.some(hasKnowledge)) return undefined;
  return jobs.job(['fit', contestKey(graphs)], () => fitOf(graphs));
}

export function fitOf([left, right]: Pair<DeclaredGraph>): Search<Fit> {
  const search = !left.memberOf
    ? graphFit(left, right)
    : right.memberOf
      ? overlap(left, right)
      : graphFit(right, left);
  return guarded(search, gaveUp);
}

/** The marks of a block, numbered like another graph. */
function knowledgeIn({ structure }: DeclaredGraph, block: DeclaredGraph): KnownMark[] {
  const there = (node: number): number => structure.indexOf(block.structure.names[node]);
  return knowledgeOf(block).map(({ at, other, mark }) => ({ at: there(at), other: there(other), mark }));
}

interface Spelt {
  readonly nodes: Misfit['nodes'];
  /** The node that it is at. */
  readonly a: string;
  readonly mark: string;
  readonly meaning: string;
}

/** In words, a mark of `block` that is numbered like `graph`. */
function spell(graph: DeclaredGraph, block: DeclaredGraph, { at, other, mark }: KnownMark): Spelt {
  const nodes = [graph.structure.names[at], graph.structure.names[other]] as const;
  const [a, b] = nodes.map(formatName);
  const ends = block.structure.indicesOf(nodes);
  const { from, kind, to } = block.memberOf!.edges.find(
    ({ from, to }) => ends.includes(from) && ends.includes(to),
  )!;
  const edge = iGraphOf(block.structure).texts([from, to]).join(` ${kind} `);
  const what = `the ${mark === HEAD ? 'arrowhead' : 'tail'} at ${a}`;
  const says = `${a} is ${mark === HEAD ? 'not ' : ''}an ancestor of ${b}`;
  const owner = formatName(block.name);
  return {
    nodes,
    a,
    mark: `${what} of ${owner}'s ${edge}`,
    meaning: `${what} of ${edge} in ${owner} says that ${says}`,
  };
}

function* graphFit(graph: DeclaredGraph, block: DeclaredGraph): Search<Fit> {
  const found = yield* falseMark(graph.structure.graph, knowledgeIn(graph, block));
  if (found === undefined) return FITS;
  const { nodes, a, mark, meaning } = spell(graph, block, found.known);
  const name = formatName(graph.name);
  const fact = { ancestor: 'it is one', neither: 'it is not', selected: `${a} affects who is selected` }[
    found.ancestry
  ];
  const selection = found.ancestry === 'selected' ? ' or of the selection' : '';
  return {
    kind: 'misfit',
    nodes,
    text: `${name} has the same separations, but lacks ${mark}`,
    why: `${meaning}${selection}, but in ${name} ${fact}`,
  };
}

function* overlap(left: DeclaredGraph, right: DeclaredGraph): Search<Fit> {
  const [ours, theirs] = [knowledgeOf(left), knowledgeIn(left, right)];
  if (ours.length === 0 || theirs.length === 0) return FITS;
  const { graph } = left.structure;
  const areDags = [left, right].every(({ memberOf }) => memberOf!.kind === 'cpdag');
  const pag = areDags ? undefined : yield* pagOf(graph);
  const outcome = (count: number): 'some' | 'none' | 'gave-up' => {
    const known = [...ours, ...theirs.slice(0, count)];
    if (pag === undefined) return dagsWith(graph, known) ? 'some' : 'none';
    const marks = withKnown(pag, known);
    const found = marks ? memberWith(graph, marks) : 'none';
    return typeof found === 'string' ? found : 'some';
  };
  const whole = outcome(theirs.length);
  if (whole === 'some') return FITS;
  if (whole === 'gave-up') return gaveUp('the search for a graph with the marks of both blocks was stopped');
  // The first of their marks that cannot be added.
  let [possible, impossible] = [0, theirs.length];
  while (impossible - possible > 1) {
    yield;
    const middle = (possible + impossible) >>> 1;
    if (outcome(middle) === 'none') impossible = middle;
    else possible = middle;
  }
  const { nodes, mark, meaning } = spell(left, right, theirs[possible]);
  const [first, second] = [formatName(left.name), formatName(right.name)];
  const others = possible > 0 ? ` that has the other marks of ${second}` : '';
  return {
    kind: 'misfit',
    nodes,
    text: `they have the same separations, but no graph fits both: ${first} rules out ${mark}`,
    why: `${meaning}, which is so in no member of ${first}${others}`,
  };
}
