import { knowledgeNotes } from '../classes/class-notes';
import { hasKnowledge } from '../classes/knowledge';
import { pagSearch } from '../classes/mag-class';
import { partialData } from '../classes/marks';
import { describeFamily } from '../regime';
import type { View } from './view';

export const pagView: View = (declared, family) => {
  const pag = pagSearch(declared, family).finish();
  if ('reason' in pag) return pag;
  const data = partialData(declared, 'pag')(pag);
  if (hasKnowledge(declared)) return { kind: 'graph', data, notes: knowledgeNotes(declared) };
  if (family.experiments.length === 0) return { kind: 'graph', data };
  return {
    kind: 'graph',
    data,
    notes: [`These marks are shared by the directed MAGs that are equivalent ${describeFamily(family)}.`],
  };
};
