// Distances by listing every path, and every DAG that a graph stands for.
import {
  adjacent,
  type Edge,
  edgeKey,
  edgesBetween,
  type Graph,
  hasArrowheadAt,
  pairs,
  subsets,
} from './graph';

const arrow = (graph: Graph, a: string, b: string): boolean =>
  graph.edges.some(([from, kind, to]) => from === a && kind === '->' && to === b);

function paths(graph: Graph, path: string[], end: string): string[][] {
  const last = path.at(-1)!;
  if (last === end) return [path];
  return graph.nodes
    .filter((v) => !path.includes(v) && adjacent(graph, last, v))
    .flatMap((v) => paths(graph, [...path, v], end));
}

const isCausal = (graph: Graph, path: string[]): boolean =>
  path.slice(1).every((v, i) => arrow(graph, path[i], v));
const causalPaths = (graph: Graph, a: string, b: string) =>
  paths(graph, [a], b).filter((path) => isCausal(graph, path));
const causes = (graph: Graph, a: string, b: string): boolean => causalPaths(graph, a, b).length > 0;

const vStructures = (graph: Graph): string =>
  pairs(graph.nodes)
    .filter(([a, b]) => !adjacent(graph, a, b))
    .map(([a, b]) => graph.nodes.filter((v) => arrow(graph, a, v) && arrow(graph, b, v)))
    .join(';');

function members(graph: Graph): Graph[] {
  return subsets(graph.edges.filter((edge) => edge[1] === '--'))
    .map((turned) => ({
      ...graph,
      edges: graph.edges.map((edge): Edge =>
        turned.includes(edge) ? [edge[2], '->', edge[0]] : [edge[0], '->', edge[2]],
      ),
    }))
    .filter(
      (dag) => vStructures(dag) === vStructures(graph) && !dag.edges.some(([a, , b]) => causes(dag, b, a)),
    );
}

/** The adjustment criterion. */
function isValid(dag: Graph, t: string, y: string, set: string[]): boolean {
  const mediators = causalPaths(dag, t, y).flatMap((path) => path.slice(1));
  if (mediators.some((m) => set.some((z) => causes(dag, m, z)))) return false;
  const isOpen = (path: string[]): boolean =>
    path
      .slice(1, -1)
      .every((v, i) =>
        arrow(dag, path[i], v) && arrow(dag, path[i + 2], v)
          ? set.some((z) => causes(dag, v, z))
          : !set.includes(v),
      );
  return paths(dag, [t], y).every((path) => isCausal(dag, path) || !isOpen(path));
}

/** No causal path of any member starts with an edge that the graph leaves open. */
const isAmenable = (graph: Graph, dags: Graph[], t: string, y: string): boolean =>
  dags.every((dag) => causalPaths(dag, t, y).every((path) => arrow(graph, t, path[1])));

const orderedPairs = (graph: Graph) =>
  pairs(graph.nodes).flatMap(([a, b]) => [
    [a, b],
    [b, a],
  ]);

export function naiveAid(truth: Graph, guess: Graph, strategy: 'parent' | 'ancestor' | 'optimal'): number {
  const [real, guessed] = [members(truth), members(guess)];
  return orderedPairs(truth).filter(([t, y]) => {
    const noEffect = strategy === 'parent' ? arrow(guess, y, t) : !guessed.some((dag) => causes(dag, t, y));
    if (noEffect) return real.some((dag) => causes(dag, t, y));
    const amenable = isAmenable(truth, real, t, y);
    if (!isAmenable(guess, guessed, t, y)) return amenable;
    const mediators = guessed.flatMap((dag) => causalPaths(dag, t, y).flatMap((path) => path.slice(1)));
    const set = guess.nodes.filter((v) => {
      if (v === t) return false;
      if (strategy !== 'optimal') return strategy === 'parent' ? arrow(guess, v, t) : causes(guess, v, t);
      return mediators.some((m) => arrow(guess, v, m)) && !mediators.some((m) => causes(guess, m, v));
    });
    return !amenable || !real.every((dag) => isValid(dag, t, y, set));
  }).length;
}

/** The structural intervention distance, from the numbers of a linear model of the truth with these weights. */
export function naiveSid(truth: Graph, guess: Graph, weight: () => number): number {
  const weights = new Map(truth.edges.map(([a, , b]) => [`${a} ${b}`, weight()]));
  const effect = (a: string, b: string): number =>
    causalPaths(truth, a, b).reduce(
      (sum, path) =>
        sum + path.slice(1).reduce((product, v, i) => product * weights.get(`${path[i]} ${v}`)!, 1),
      0,
    );
  const covariance = (a: string, b: string, [z, ...rest]: string[]): number =>
    z === undefined
      ? truth.nodes.reduce((sum, v) => sum + effect(v, a) * effect(v, b), 0)
      : covariance(a, b, rest) - (covariance(a, z, rest) * covariance(b, z, rest)) / covariance(z, z, rest);
  return orderedPairs(truth).filter(([t, y]) => {
    const set = guess.nodes.filter((v) => arrow(guess, v, t));
    const estimate = set.includes(y) ? 0 : covariance(t, y, set) / covariance(t, t, set);
    return Math.abs(estimate - effect(t, y)) > 1e-9;
  }).length;
}

export function naiveEdgeScores(truth: Graph, guess: Graph) {
  const counts = (items: string[][], has: (edges: Edge[], at: string) => boolean) => {
    const count = (real: boolean, guessed: boolean): number =>
      items.filter(
        ([a, b]) =>
          has(edgesBetween(truth, a, b), a) === real && has(edgesBetween(guess, a, b), a) === guessed,
      ).length;
    return { both: count(true, true), extra: count(false, true), missed: count(true, false) };
  };
  const text = (graph: Graph, a: string, b: string): string =>
    edgesBetween(graph, a, b).map(edgeKey).sort().join();
  return {
    shd: pairs(truth.nodes).filter(([a, b]) => text(truth, a, b) !== text(guess, a, b)).length,
    adjacency: counts(pairs(truth.nodes), (edges) => edges.length > 0),
    arrowhead: counts(orderedPairs(truth), (edges, at) => edges.some((edge) => hasArrowheadAt(edge, at))),
    tail: counts(orderedPairs(truth), (edges, at) => edges.some((edge) => !hasArrowheadAt(edge, at))),
  };
}
