// What a `graph` block means, from σ-separation's definition over paths (Forré and Mooij 2017).
import { type Edge, type Graph, hasArrowheadAt, observed, otherEnd, pairs, subsets } from './graph';
import { iGraph } from './model';
import { cut, omegaTargets, type Trial } from './regimes';
import { ancestors, descendants } from './relatives';
import { type Path, paths } from './separation';

/** The graph with a selected common child in the place of each `--` that an arrowhead meets. */
export function selectionDrawn(graph: Graph): Graph {
  const isMet = ([a, kind, b]: Edge): boolean =>
    kind === '--' && graph.edges.some((edge) => hasArrowheadAt(edge, a) || hasArrowheadAt(edge, b));
  const added = graph.edges.filter(isMet).map(([a, , b]) => `${a}+${b}`);
  const edges = graph.edges.flatMap((edge): Edge[] =>
    isMet(edge) ? [edge[0], edge[2]].map((end) => [end, '->', `${edge[0]}+${edge[2]}`]) : [edge],
  );
  return { ...graph, nodes: [...graph.nodes, ...added], edges, selection: [...graph.selection, ...added] };
}

export const inSameLoop = (graph: Graph, a: string, b: string): boolean =>
  ancestors(graph, [a]).has(b) && descendants(graph, [a]).has(b);

/** Each collider is an ancestor of a condition, and no condition on the path has a tail that leaves its loop. */
export function sigmaOpens(graph: Graph, given: readonly string[]): (path: Path) => boolean {
  const conditioned = [...given, ...graph.selection];
  const opened = ancestors(graph, conditioned);
  return ({ nodes, edges }) =>
    nodes.slice(1, -1).every((v, i) => {
      const tails = edges.slice(i, i + 2).filter((edge) => !hasArrowheadAt(edge, v));
      if (tails.length === 0) return opened.has(v);
      return !conditioned.includes(v) || tails.every((edge) => inSameLoop(graph, v, otherEnd(edge, v)));
    });
}

/** The graph has been through `selectionDrawn`. */
export const sigmaSeparated = (graph: Graph, a: string, b: string, given: readonly string[]): boolean =>
  !paths(graph, a, b).some(sigmaOpens(graph, given));

/** Every σ-separation over the observed nodes, in the words and the order of `model`. */
export function sigmaModel(graph: Graph): string[] {
  const nodes = observed(graph).sort();
  const tests = subsets(nodes).map((given) => ({ given, isOpen: sigmaOpens(graph, given) }));
  return pairs(nodes).flatMap(([a, b]) => {
    const between = paths(graph, a, b);
    return tests
      .filter(({ given, isOpen }) => !given.includes(a) && !given.includes(b) && !between.some(isOpen))
      .map(({ given }) => `${a} _||_ ${b} | ${given.join(', ')}`);
  });
}

/** Those of the I-graph, then those of the graph that each perfect target leaves. */
export function causalModels(declared: Graph, trials: readonly Trial[] = [], controlled = false): string[][] {
  const graph = selectionDrawn(declared);
  return [
    iGraph(graph, omegaTargets(trials, controlled)),
    ...trials.filter(({ perfect }) => perfect).map(({ target }) => cut(graph, target)),
  ].map(sigmaModel);
}

/**
 * The general adjustment criterion of Forré and Mooij (2019) for one exposure, with no selection and no latent set: some
 * part of the set is separated from an intervention on x, and given x and that part, y is separated from the intervention
 * and the rest.
 */
export function meetsGeneralAdjustment(graph: Graph, x: string, y: string, set: readonly string[]): boolean {
  const marked = iGraph(graph, [[x]]);
  return subsets(set).some((core) => {
    const rest = set.filter((v) => !core.includes(v));
    return (
      core.every((v) => sigmaSeparated(marked, v, 'ω0', [])) &&
      ['ω0', ...rest].every((v) => sigmaSeparated(marked, v, y, [x, ...core]))
    );
  });
}
