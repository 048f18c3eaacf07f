// The sets for an odds ratio are not the separators of any one graph, so they have a search of their own.
import type { Undecided } from '../../base/search';
import { CHILD, type Path } from '../../graph/mixed-graph';
import type { Separators } from '../separation/ribbon-separators';
import { isCollider } from '../separation/separation';
import { STEP_BUDGET } from '../separation/separator-search';
import { allowedAncestors, type Criterion, type Violation, violationOf } from './criterion';

const GAVE_UP: Undecided = {
  kind: 'undecided',
  reason: 'the search for sets that give the odds ratio ran out of steps',
};

const nonColliders = (path: Path): number[] =>
  path.nodes.slice(1, -1).filter((_, i) => !isCollider(path, i + 1));

/** The minimal valid sets that hold the required nodes, for a criterion that has `sampled`. */
export function* minimalOddsRatioSets(criterion: Criterion, required: readonly number[]): Separators {
  const graph = criterion.sampled!;
  // Then one more of the ancestors never spoils a valid set, so the largest set shows whether any is valid.
  const isMonotone =
    graph.selection.length === 1 || graph.selection.every((node) => graph.degree(node, CHILD) === 0);
  const isRequired = new Set(required);
  const pool = allowedAncestors(criterion, required).filter((node) => !isRequired.has(node));
  const cost = (graph.size + graph.edgeCount) * graph.selection.length;
  // Each new set renews the budget, which always allows for building one and paring it down.
  const allowance = Math.max(STEP_BUDGET / (cost + 400), 4 * pool.length + 4);
  let steps = allowance;
  const flawOf = (nodes: readonly number[]): Violation | undefined =>
    violationOf(criterion, [...required, ...nodes]);

  /** Valid subsets, the minimal ones among them. A larger set has the same flaw unless it blocks one of its paths. */
  function* validWithin(nodes: readonly number[]): Generator<number[] | undefined, void, void> {
    const free = new Set(nodes);
    const chosen: number[] = [];
    const stack: { blockers: number[]; tried: number }[] = [];
    while (steps-- > 0) {
      const flaw = flawOf(chosen);
      if (flaw && 'path' in flaw && !(isMonotone && flawOf([...chosen, ...free]))) {
        const paths = flaw.kind === 'distortion' ? [flaw.path, flaw.fromOutcome] : [flaw.path];
        const blockers = [...new Set(paths.flatMap(nonColliders))].filter((node) => free.has(node));
        stack.push({ blockers, tried: 0 });
      }
      yield flaw ? undefined : [...chosen];
      for (;;) {
        const top = stack.at(-1);
        if (top === undefined) return;
        chosen.length = stack.length - 1;
        if (top.tried < top.blockers.length) {
          free.delete(top.blockers[top.tried]);
          chosen.push(top.blockers[top.tried++]);
          break;
        }
        for (const node of stack.pop()!.blockers) free.add(node);
      }
    }
  }

  const seen = new Set<string>();
  for (let set of validWithin(pool)) {
    for (const member of set ?? []) {
      if (!set!.includes(member)) continue;
      for (const smaller of validWithin(set!.filter((node) => node !== member))) {
        yield;
        if (smaller === undefined) continue;
        set = smaller;
        break;
      }
    }
    if (steps < 0) break;
    const whole = set && [...required, ...set].sort((a, b) => a - b);
    const isNew = whole !== undefined && !seen.has(whole.join());
    if (isNew) {
      seen.add(whole.join());
      steps = allowance;
    }
    yield isNew ? whole : undefined;
  }
  return steps < 0 ? GAVE_UP : undefined;
}
