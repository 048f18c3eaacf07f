import { MAX_SEED } from '../analysis/data/simulate';
import { LIMITS } from '../syntax/limits/limits';
import { type RandomGraph, randomGraphs, type Shape, subsetCount } from '../theory/random/random-graph';
import { CgraphError } from './error';

export interface RandomOptions {
  /** The observed nodes. */
  readonly nodes: number;
  /** The directed edges among them. */
  readonly edges?: number;
  /** In place of `edges`: how many of them meet a node, on average. The default is 2, if there is room. */
  readonly degree?: number;
  readonly bidirected?: number;
  /** Each has two observed children. */
  readonly latents?: number;
  /** Each has two observed parents. */
  readonly selection?: number;
  /** Each has another target. */
  readonly experiments?: number;
  /** The nodes in each target. The default is 1. */
  readonly targetSize?: number;
  readonly perfect?: boolean;
  /** How many graphs. The default is 1. */
  readonly count?: number;
  /** By default, one is chosen. */
  readonly seed?: number;
}

export interface RandomGraphs {
  /** A `.cgraph` file. Its first line is a comment with the command that gives it again. */
  readonly text: string;
  readonly seed: number;
}

function refuse(message: string): never {
  throw new CgraphError('argument', message);
}

function whole(value: number, what: string, least = 0): number {
  if (!Number.isSafeInteger(value) || value < least) refuse(`${what} is a whole number, ${least} or more.`);
  return value;
}

function edgeCount({ nodes, edges, degree }: RandomOptions): number {
  if (degree === undefined)
    return whole(edges ?? Math.min(nodes, subsetCount(nodes, 2)), 'The number of edges');
  if (edges !== undefined) refuse('Give the number of edges or the degree, not both.');
  if (!Number.isFinite(degree) || degree < 0 || degree > nodes - 1)
    refuse(`The degree is a number from 0 to ${nodes - 1}, one less than the number of nodes.`);
  return Math.round((degree * nodes) / 2);
}

function shapeOf(options: RandomOptions): Shape {
  const shape = {
    nodes: whole(options?.nodes, 'The number of nodes', 1),
    edges: edgeCount(options),
    bidirected: whole(options.bidirected ?? 0, 'The number of bidirected edges'),
    latents: whole(options.latents ?? 0, 'The number of latent nodes'),
    selection: whole(options.selection ?? 0, 'The number of selection nodes'),
    experiments: whole(options.experiments ?? 0, 'The number of experiments'),
    targetSize: whole(options.targetSize ?? 1, 'The size of a target', 1),
  };
  const { nodes, experiments, targetSize } = shape;
  if (experiments === 0 && (options.perfect || options.targetSize !== undefined))
    refuse('Give the number of experiments too: there are none by default.');
  if (targetSize > nodes) refuse(`A target cannot have ${targetSize} nodes: the graph has ${nodes}.`);
  const pairs = subsetCount(nodes, 2);
  for (const [wanted, room, what] of [
    [shape.edges, pairs, 'edges, one for each pair of nodes'],
    [shape.bidirected, pairs, 'bidirected edges, one for each pair of nodes'],
    [shape.latents, pairs, 'latent nodes, one for each pair of observed nodes'],
    [shape.selection, pairs, 'selection nodes, one for each pair of observed nodes'],
    [experiments, subsetCount(nodes, targetSize, experiments), 'experiments with different targets'],
  ] as const)
    if (wanted > room) refuse(`${wanted} is too many: there is room for ${room} ${what}.`);
  return shape;
}

/** What is written must open again. */
function checkLimits(shape: Shape, count: number): void {
  const hidden = shape.latents + shape.selection;
  const [nodes, edges] = [shape.nodes + hidden, shape.edges + shape.bidirected];
  const tokens =
    Math.ceil(2.2 * nodes) + 4 * edges + 7 * hidden + shape.experiments * (2 * shape.targetSize + 4) + 8;
  for (const [wanted, most, what] of [
    [count, LIMITS.graphs, 'graphs'],
    [nodes, LIMITS.nodes, 'nodes in a graph'],
    [edges + 2 * hidden, LIMITS.edges, 'edges in a graph'],
    [shape.experiments, LIMITS.experiments, 'experiments in a graph'],
    [count * tokens + 2, LIMITS.tokens, 'names and symbols'],
  ] as const)
    if (wanted > most)
      refuse(
        `A file holds at most ${most.toLocaleString('en-US')} ${what}, and this needs ${wanted.toLocaleString('en-US')}.`,
      );
}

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

/** Random acyclic graphs, called `G`, or `G1`, `G2`, … A larger `count` adds graphs and keeps the earlier ones. */
export function random(options: RandomOptions): RandomGraphs {
  const shape = shapeOf(options);
  const count = whole(options.count ?? 1, 'The number of graphs', 1);
  const { seed = Math.floor(Math.random() * (MAX_SEED + 1)), perfect } = options;
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED)
    refuse(`The seed is a whole number from 0 to ${MAX_SEED}.`);
  checkLimits(shape, count);

  const { targetSize, nodes, edges, ...extras } = shape;
  const flags = [
    `--nodes ${nodes} --edges ${edges}`,
    ...Object.entries(extras).flatMap(([flag, value]) => (value > 0 ? `--${flag} ${value}` : [])),
    targetSize > 1 && `--target-size ${targetSize}`,
    perfect && '--perfect',
    count > 1 && `--count ${count}`,
    `--seed ${seed}`,
  ];
  const next = randomGraphs(shape, seed);
  const blocks = Array.from(
    { length: count },
    (_, i) => `graph G${count > 1 ? i + 1 : ''} {\n  ${statements(next(), nodes, perfect).join('\n  ')}\n}\n`,
  );
  return { text: `// cgraph random ${flags.filter(Boolean).join(' ')}\n${blocks.join('\n')}`, seed };
}
