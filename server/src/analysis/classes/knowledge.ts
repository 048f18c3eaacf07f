// The marks that a `cpdag` or `pag` adds to those of its Markov equivalence class.
import type { DeclaredGraph } from '../../model/model';
import type { KnownMark } from '../../theory/mag-class/known-mark';
import { classBlock } from './class-block';

/** Those of the block that a member stands for. Any other graph has none. */
export function knowledgeOf({ memberOf }: DeclaredGraph): readonly KnownMark[] {
  const block = memberOf && classBlock(memberOf);
  return block && 'known' in block ? block.known : [];
}

export const hasKnowledge = (graph: DeclaredGraph): boolean => knowledgeOf(graph).length > 0;
