// A claim about two graphs with different observed nodes, which only `over shared` allows.
import type { Search } from '../../base/search';
import { overShared, sharedCount } from '../../model/claims/shared-nodes';
import { labelOf } from '../../model/experiments/experiments';
import { defaultFamily, fits } from '../../model/experiments/families';
import { statementAt } from '../../model/edits/list-edits';
import type { Claim, DeclaredGraph, Model } from '../../model/model';
import { show, showAll } from '../../model/report';
import { listed } from '../../base/wording';
import type { Pair } from '../../theory/equivalence/mag-difference';
import { memberAssumptions } from '../assumptions';
import { hasKnowledge } from '../classes/knowledge';
import { type Answer, undecided } from './answer';

export const haveSameNodes = ([left, right]: Pair<DeclaredGraph>): boolean =>
  overShared(left, right) === left && overShared(right, left) === right;

/** `over the 3 shared nodes (leaving out m of H)` */
function scopeOf([left, right]: Pair<DeclaredGraph>): string {
  const sides = [
    [left, right],
    [right, left],
  ].flatMap(([graph, other]) => {
    const names = graph.structure.observedNotIn(other.structure);
    return names.length > 0 ? `${showAll(names)} of ${show(graph.name)}` : [];
  });
  return `over the ${sharedCount(left.structure, right.structure)} shared nodes (leaving out ${sides.join('; ')})`;
}

/** The default targets of a pair lack the experiments on a node that one graph does not have. */
export function skippedExperiments(model: Model, { question, span }: Claim): string | undefined {
  if (!('left' in question) || haveSameNodes([question.left, question.right])) return undefined;
  const statement = statementAt(model, span);
  if (statement?.kind === 'claim' && (statement.under?.experiments || statement.under?.setting))
    return undefined;
  const graphs = [question.left, question.right];
  const used = new Set(question.family.experiments.map(labelOf));
  const skipped = graphs
    .flatMap((graph) => defaultFamily(model, graph).experiments)
    .filter((each) => !graphs.every((graph) => fits(graph, each)))
    .map(labelOf)
    .filter((label) => !used.has(label));
  if (skipped.length === 0) return undefined;
  return `Left out, as it does not apply to both graphs: ${listed([...new Set(skipped)], 8)}. A named experiment can have its own target in each.`;
}

/** `decide` gets the graphs with their unshared nodes hidden. Each `cpdag` or `pag` must be given as a member. */
export function* answerOverShared(
  graphs: Pair<DeclaredGraph>,
  decide: (hidden: Pair<DeclaredGraph>) => Search<Answer>,
): Search<Answer> {
  const [left, right] = graphs;
  const hidden = [overShared(left, right), overShared(right, left)] as const;
  // Members that differ in a collider can differ in an adjacency once a node is hidden.
  const unfinished = graphs.find((graph, i) => graph !== hidden[i] && memberAssumptions([graph]).length > 0);
  if (unfinished)
    return undecided(
      `${show(unfinished.name)} is an unfinished PAG, and its members may differ over the shared nodes`,
    );
  const answer = yield* decide(hidden);
  if (answer.verdict !== 'true' && answer.verdict !== 'false') return answer;
  const scope = scopeOf(graphs);
  const marked = answer.verdict === 'true' && graphs.find(hasKnowledge);
  if (marked)
    return undecided(
      `the separations agree ${scope}, but ${show(marked.name)} has marks beyond those of its class, which are compared only between graphs with the same nodes`,
    );
  return {
    ...answer,
    explanation: `${answer.explanation}, ${scope}`,
    brief: `${answer.brief ?? answer.explanation}, ${scope}`,
  };
}
