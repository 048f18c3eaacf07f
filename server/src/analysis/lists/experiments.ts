import { formatTarget } from '../../syntax/text/names';
import { fewestExperiments } from '../../theory/dag-class/experiments';
import type { DeclaredGraph } from '../../model/model';
import { dagClassOf, isDeclaredDag } from '../classes/dag-class';
import { none } from '../../base/none';
import { describeFamily } from '../regime';
import { summarise } from '../summary';
import { oneGraph } from '../classes/member';
import { defineList, type Entries } from './list';

const ABOUT = {
  summary: 'the fewest experiments that pin it down',
  standIn: oneGraph,
  usesExperiments: true,
} as const;

export const experimentsList = defineList(ABOUT, ({ graph, family }) => {
  if (!isDeclaredDag(graph))
    return none(`the fewest experiments are known only for a DAG with no hidden node, and ${whyNot(graph)}`);
  const { structure } = graph;
  const names = fewestExperiments(dagClassOf(structure, family)).map((node) => structure.names[node]);
  const further = family.experiments.length > 0 ? 'further ' : '';
  return {
    kind: 'entries',
    entries: targetEntries(names),
    notes: [
      names.length === 0
        ? `No ${further}experiment is needed: no other DAG is equivalent to it ${describeFamily(family)}.`
        : `If this DAG is the true one, these ${further}experiments rule out every other DAG, and no fewer on single nodes do.`,
    ],
  };
});

function whyNot(graph: DeclaredGraph): string {
  if (graph.kind === 'mag') return 'an arrow of a `mag` may hide confounding';
  if (graph.structure.graph.hasHidden) return 'this graph has latent or selection nodes';
  return `this ${summarise(graph).className} is not a DAG`;
}

function* targetEntries(names: readonly string[]): Entries<readonly string[]> {
  for (const name of names) yield { item: [name], text: formatTarget([name]) };
}
