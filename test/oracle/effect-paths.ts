// Causal and biasing paths, and instruments, by listing every path and every conditioning set.
import { type Edge, type Graph, observed, pairs, subsets } from './graph';
import type { Marks } from './mag-class';
import { ancestors, anteriors, descendants } from './relatives';
import { innerNodes, opensGiven, type Path, paths, separated } from './separation';

interface Roles {
  readonly exposures: readonly string[];
  readonly outcomes: readonly string[];
  readonly adjusted: readonly string[];
}

const isDirected = ({ nodes, edges }: Path): boolean =>
  edges.every(([from, kind], i) => kind === '->' && from === nodes[i]);

const properPaths = (graph: Graph, { exposures, outcomes }: Roles): Path[] =>
  exposures
    .flatMap((x) => outcomes.flatMap((y) => paths(graph, x, y)))
    .filter(({ nodes }) => nodes.slice(1).every((v) => !exposures.includes(v)));

export function pathsByKind(graph: Graph, roles: Roles): Record<'causal' | 'biasing', Path[]> {
  const proper = properPaths(graph, roles);
  const isOpen = opensGiven(graph, roles.adjusted);
  return {
    causal: proper.filter(isDirected),
    biasing: proper.filter((path) => !isDirected(path) && isOpen(innerNodes(path))),
  };
}

/** Every set given which `z` is an instrument, and whether that set is ancestral. */
export function instrumentalSets(
  graph: Graph,
  roles: Roles,
  z: string,
  kind: 'total' | 'direct' = 'total',
): { given: string[]; ancestral: boolean }[] {
  const {
    exposures: [x],
    outcomes: [y],
    adjusted,
  } = roles;
  const causal = pathsByKind(graph, roles).causal.filter(
    ({ edges }) => kind === 'total' || edges.length === 1,
  );
  const forbidden = descendants(graph, [y, ...causal.flatMap(({ nodes }) => nodes.slice(1))]).add(x);
  const backDoor = {
    ...graph,
    edges: graph.edges.filter((edge) => !causal.some(({ edges }) => edges[0] === edge)),
  };
  const above = anteriors(graph, [y, z, ...adjusted, ...graph.selection]);
  return subsets(observed(graph).filter((v) => v !== z))
    .filter((given) => adjusted.every((v) => given.includes(v)))
    .filter((given) => ![z, ...given, ...graph.selection].some((v) => forbidden.has(v)))
    .filter((given) => separated(backDoor, [z], [y], given) && !separated(graph, [z], [x], given))
    .map((given) => ({ given, ancestral: given.every((v) => above.has(v)) }));
}

/**
 * The proper possibly causal paths of a class, and its open non-causal paths of definite status. `skeleton` is any
 * member, and only its adjacencies and selection nodes count.
 */
export function classPathsByKind(
  skeleton: Graph,
  marks: Marks,
  roles: Roles,
): Record<'causal' | 'biasing', Path[]> {
  const markAt = (v: string, other: string): string | undefined => marks[`${other} ${v}`];
  const arrows = Object.keys(marks)
    .map((end) => end.split(' '))
    .filter(([a, b]) => markAt(a, b) === '-' && markAt(b, a) === '>')
    .map(([a, b]): Edge => [a, '->', b]);
  const given = [...roles.adjusted, ...skeleton.selection];
  const opened = ancestors({ ...skeleton, edges: arrows }, given);
  const passes = (a: string, v: string, b: string): boolean => {
    const sides = markAt(v, a)! + markAt(v, b)!;
    if (sides === '>>') return opened.has(v);
    return !given.includes(v) && (sides.includes('-') || (sides === 'oo' && markAt(a, b) === undefined));
  };
  const mayBeCausal = ({ nodes }: Path): boolean => pairs(nodes).every(([a, b]) => markAt(a, b) !== '>');
  const isOpen = ({ nodes }: Path): boolean =>
    nodes.slice(2).every((b, i) => passes(nodes[i], nodes[i + 1], b));
  const proper = properPaths(skeleton, roles);
  return {
    causal: proper.filter(mayBeCausal),
    biasing: proper.filter((path) => !mayBeCausal(path) && isOpen(path)),
  };
}
