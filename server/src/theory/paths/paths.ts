// paths/ lists an effect's causal and biasing paths. path-rules.ts defines each kind, and path-finder.ts finds one.
import { type MixedGraph, type Path, RELATIONS } from '../../graph/mixed-graph';
import type { Undecided } from '../../base/search';
import type { PathQuery } from '../adjustment/path-query';
import { type Hop, nodeOf, PathFinder, startAt } from './path-finder';
import { type PathKind, PathRules } from './path-rules';

/** The edges that may be visited between one path and the next. */
const STEP_BUDGET = 40_000_000;

interface Fork {
  readonly hop: Hop;
  /** The edges onwards that have not been tried. */
  readonly untried: Generator<Hop, void, void>;
}

/** Each path of a kind, once, with a tail for each circle. It takes an edge only if a path follows. `undefined` is a pause. */
export function* effectPaths(
  effect: PathQuery,
  kind: PathKind,
): Generator<Path | undefined, Undecided | void, void> {
  const rules = new PathRules(effect, kind);
  const finder = new PathFinder(rules);
  const forkAt = (hop: Hop, taken?: Hop): Fork => ({
    hop,
    untried: onwards(rules.graph, finder, hop, taken),
  });
  finder.budget = STEP_BUDGET;
  for (const exposure of effect.exposures) {
    const forks = [forkAt(startAt(exposure))];
    const nodes = [exposure];
    while (forks.length > 0) {
      const next = forks.at(-1)!.untried.next();
      if (next.done) {
        forks.pop();
        finder.reserve(nodes.pop()!, false);
        continue;
      }
      finder.reserve(nodeOf(next.value), true);
      const search = finder.find([next.value], { before: nodes });
      let found = search.next();
      for (; !found.done; found = search.next()) yield undefined;
      const rest = found.value;
      if (rest === undefined) {
        if (finder.budget < 0)
          return { kind: 'undecided', reason: 'the search for another path was too long' };
        finder.reserve(nodeOf(next.value), false);
        yield undefined;
        continue;
      }
      rest.forEach((hop, i) => {
        finder.reserve(nodeOf(hop), true);
        nodes.push(nodeOf(hop));
        forks.push(forkAt(hop, rest[i + 1]));
      });
      finder.budget = STEP_BUDGET;
      yield {
        nodes: [...nodes],
        steps: forks.slice(1).map(({ hop }) => hop.relation),
      };
    }
  }
}

function* onwards(graph: MixedGraph, finder: PathFinder, hop: Hop, taken?: Hop): Generator<Hop, void, void> {
  for (const relation of RELATIONS) {
    for (const other of graph.related(nodeOf(hop), relation)) {
      if (taken?.relation === relation && nodeOf(taken) === other) continue;
      const state = finder.step(hop.state, relation, other);
      if (state >= 0) yield { state, relation };
    }
  }
}
