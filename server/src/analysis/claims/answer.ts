import type { Assumption } from '../assumptions';
import type { Misfit } from '../compare/fit';
import type { NamedWitness } from '../compare/pair';
import type { TestedStatement } from '../data/findings';
import type { NamedHedge } from '../effect/hedge';
import type { Identified } from '../effect/identification';
import type { Remedies } from '../effect/remedies';
import type { NamedPath } from '../named-i-graph';

export type Verdict = 'true' | 'false' | 'undecided' | 'error';

export interface Answer {
  readonly verdict: Verdict;
  /** One line that says what is the case, and why. It reads the same with or without `not`. */
  readonly explanation: string;
  /** The explanation for a lens, with the reason before what the claim's own line says, if that differs. */
  readonly brief?: string;
  /** For graphs that are not equivalent: the adjacency or collider that differs, or what else lies behind the witness. */
  readonly why?: string;
  /** What the verdict rests on, besides the mode. */
  readonly assumptions?: readonly Assumption[];
  /** For a pair of graphs that differ. */
  readonly witness?: NamedWitness;
  /** For a pair with the same separations, which a mark of a `cpdag` or `pag` tells apart. */
  readonly misfit?: Misfit;
  /** The open path, or what keeps a graph out of a class. */
  readonly path?: NamedPath;
  /** Sentences that a reader needs besides the explanation. */
  readonly notes?: readonly string[];
  /** For an effect that is identifiable. */
  readonly identified?: Identified;
  /** For an effect that is not. */
  readonly hedge?: NamedHedge;
  readonly remedies?: Remedies;
  /** For a claim about data: the worst test. */
  readonly tested?: TestedStatement;
}

export const undecided = (reason: string): Answer => ({
  verdict: 'undecided',
  explanation: `undecided: ${reason}`,
});

export function negate(answer: Answer): Answer {
  if (answer.verdict !== 'true' && answer.verdict !== 'false') return answer;
  return { ...answer, verdict: answer.verdict === 'true' ? 'false' : 'true' };
}
