// Whether a graph implies a statement about the rows of some regimes.
import type { MixedGraph } from '../../graph/mixed-graph';
import { targetOf } from '../../model/experiments/experiments';
import type { DeclaredGraph, Experiment } from '../../model/model';
import { intervene } from '../../theory/intervention/i-graph';
import { cutInto } from '../../theory/intervention/perfect';
import { isSeparated } from '../../theory/separation/separation';
import { anyMember } from '../classes/member';
import { graphAsRead } from '../named-i-graph';
import type { Statement } from './findings';
import { cutBy } from './regimes';

/** `known` has the graph's experiments by `regimeName`. The answer is undefined for a statement that needs another. */
export function impliedBy(
  declared: DeclaredGraph,
  known: ReadonlyMap<string, Experiment>,
): (statement: Statement) => boolean | undefined {
  const graph = anyMember(declared);
  if ('reason' in graph) return () => undefined;
  const { structure } = graph;
  const base = graphAsRead(structure);
  const graphs = new Map<string, MixedGraph>();
  return ({ kind, a, b, given, under }) => {
    const names = { independence: under, invariance: [b], experiments: [a, b] }[kind];
    if (!names.every((name) => known.has(name))) return undefined;
    const key = JSON.stringify([kind, names]);
    if (!graphs.has(key)) {
      const experiments = names.map((name) => known.get(name)!);
      const targets = experiments.map((each) => structure.indicesOf(targetOf(each)));
      graphs.set(
        key,
        kind === 'independence'
          ? cutInto(base, structure.indicesOf(cutBy(experiments)))
          : intervene(base, targets).graph,
      );
    }
    const one = kind === 'experiments' ? base.size + 1 : structure.indexOf(a);
    const other = kind === 'independence' ? structure.indexOf(b) : base.size;
    return isSeparated(graphs.get(key)!, [one], [other], structure.indicesOf(given));
  };
}
