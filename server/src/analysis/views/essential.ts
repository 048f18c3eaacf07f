import { Job, memoJob } from '../../base/job';
import type { DeclaredGraph, Family } from '../../model/model';
import { essentialGraph, isPlainDag } from '../../theory/dag-class/essential';
import { dagsWith } from '../../theory/dag-class/knowledge';
import { knowledgeNotes } from '../classes/class-notes';
import { dagClassOf, equivalentDagOf, type NamedEquivalentDag } from '../classes/dag-class';
import { hasKnowledge, knowledgeOf } from '../classes/knowledge';
import { none } from '../../base/none';
import { describeFamily } from '../regime';
import { familyKey } from '../named-i-graph';
import { observedData, type View } from './view';

const searches = memoJob<NamedEquivalentDag>();

export const essentialSearch = ({ structure }: DeclaredGraph, family: Family): Job<NamedEquivalentDag> =>
  searches(structure, familyKey(family), () => equivalentDagOf(structure, family));

export const essentialView: View = (declared, family) => {
  const { structure } = declared;
  const found = essentialSearch(declared, family).finish();
  const claim = `equivalent to it ${describeFamily(family)}`;
  if (found.kind === 'none') return none(`no DAG is ${claim}: ${found.reason}`);
  if (found.kind === 'undecided') return none(`it is undecided whether a DAG is ${claim}: ${found.reason}`);
  const shared = hasKnowledge(declared)
    ? dagsWith(found.dag, knowledgeOf(declared))?.shared
    : essentialGraph(dagClassOf(structure, family, found.dag));
  if (shared === undefined) return none(`no DAG that is ${claim} has the marks of the block`);
  return {
    kind: 'graph',
    data: observedData(declared, 'cpdag', shared),
    notes: isPlainDag(structure.graph)
      ? [
          ...(family.experiments.length > 0 ? [`These are the DAGs that are ${claim}.`] : []),
          ...knowledgeNotes(declared),
        ]
      : [
          `These are the DAGs over its observed nodes that are ${claim}. Their arrows need not be its causes.`,
          ...knowledgeNotes(declared),
        ],
  };
};
