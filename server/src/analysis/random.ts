// Random graphs, written as `.cgraph` blocks.
import { type RandomGraph, randomGraphs, type Sizes } from '../theory/random/random-graph';

export { type Sizes, subsetCount } from '../theory/random/random-graph';

const nameOf = (node: number): string => `x${node + 1}`;
const namesOf = (nodes: readonly number[]): string => nodes.map(nameOf).join(', ');

const NAMES_A_LINE = 15;

function statements(graph: RandomGraph, nodes: number, perfect?: boolean): string[] {
  const row = (first: number): number[] =>
    Array.from({ length: Math.min(NAMES_A_LINE, nodes - first) }, (_, i) => first + i);
  return [
    // Nodes are ordered by first mention, which would otherwise favour causes, in the columns of a simulation too.
    ...Array.from(
      { length: Math.ceil(nodes / NAMES_A_LINE) },
      (_, i) => `{${namesOf(row(i * NAMES_A_LINE))}}`,
    ),
    ...graph.directed.map((ends) => ends.map(nameOf).join(' -> ')),
    ...graph.bidirected.map((ends) => ends.map(nameOf).join(' <-> ')),
    ...graph.latentChildren.map((children, i) => `latent u${i + 1} -> {${namesOf(children)}}`),
    ...graph.selectionParents.map((parents, i) => `selection s${i + 1} <- {${namesOf(parents)}}`),
    ...graph.targets.map((target) => `intervene ${perfect ? 'perfect ' : ''}<${target.map(nameOf).join()}>`),
  ];
}

/** They are called `G`, or `G1`, `G2`, … The sizes must be possible. */
export function randomBlocks(sizes: Sizes, seed: number, count: number, perfect?: boolean): string[] {
  const next = randomGraphs(sizes, seed);
  return Array.from(
    { length: count },
    (_, i) =>
      `graph G${count > 1 ? i + 1 : ''} {\n  ${statements(next(), sizes.nodes, perfect).join('\n  ')}\n}\n`,
  );
}
