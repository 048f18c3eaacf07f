import type { DeclaredGraph } from '../../model/model';
import { hasKnowledge } from './knowledge';

/** For a member of a `cpdag` or `pag`: a note if the block stands for a part of its Markov equivalence class. */
export const knowledgeNotes = (graph: DeclaredGraph): string[] =>
  hasKnowledge(graph) ? ['Only the equivalent graphs that have the marks of the block count.'] : [];
