import { MAX_SEED } from '../analysis/data/simulate';
import { randomBlocks, type Sizes, subsetCount } from '../analysis/random';
import { LIMITS } from '../syntax/limits/limits';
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

function sizesOf(options: RandomOptions): Sizes {
  const sizes = {
    nodes: whole(options?.nodes, 'The number of nodes', 1),
    edges: edgeCount(options),
    bidirected: whole(options.bidirected ?? 0, 'The number of bidirected edges'),
    latents: whole(options.latents ?? 0, 'The number of latent nodes'),
    selection: whole(options.selection ?? 0, 'The number of selection nodes'),
    experiments: whole(options.experiments ?? 0, 'The number of experiments'),
    targetSize: whole(options.targetSize ?? 1, 'The size of a target', 1),
  };
  const { nodes, experiments, targetSize } = sizes;
  if (experiments === 0 && (options.perfect || options.targetSize !== undefined))
    refuse('Give the number of experiments too: there are none by default.');
  if (targetSize > nodes) refuse(`A target cannot have ${targetSize} nodes: the graph has ${nodes}.`);
  const pairs = subsetCount(nodes, 2);
  for (const [wanted, room, what] of [
    [sizes.edges, pairs, 'edges, one for each pair of nodes'],
    [sizes.bidirected, pairs, 'bidirected edges, one for each pair of nodes'],
    [sizes.latents, pairs, 'latent nodes, one for each pair of observed nodes'],
    [sizes.selection, pairs, 'selection nodes, one for each pair of observed nodes'],
    [experiments, subsetCount(nodes, targetSize, experiments), 'experiments with different targets'],
  ] as const)
    if (wanted > room) refuse(`${wanted} is too many: there is room for ${room} ${what}.`);
  return sizes;
}

/** What is written must open again. */
function checkLimits(sizes: Sizes, count: number): void {
  const hidden = sizes.latents + sizes.selection;
  const [nodes, edges] = [sizes.nodes + hidden, sizes.edges + sizes.bidirected];
  const tokens =
    Math.ceil(2.2 * nodes) + 4 * edges + 7 * hidden + sizes.experiments * (2 * sizes.targetSize + 4) + 8;
  for (const [wanted, most, what] of [
    [count, LIMITS.graphs, 'graphs'],
    [nodes, LIMITS.nodes, 'nodes in a graph'],
    [edges + 2 * hidden, LIMITS.edges, 'edges in a graph'],
    [sizes.experiments, LIMITS.experiments, 'experiments in a graph'],
    [count * tokens + 2, LIMITS.tokens, 'names and symbols'],
  ] as const)
    if (wanted > most)
      refuse(
        `A file holds at most ${most.toLocaleString('en-US')} ${what}, and this needs ${wanted.toLocaleString('en-US')}.`,
      );
}

/** Random acyclic graphs, called `G`, or `G1`, `G2`, … A larger `count` adds graphs and keeps the earlier ones. */
export function random(options: RandomOptions): RandomGraphs {
  const sizes = sizesOf(options);
  const count = whole(options.count ?? 1, 'The number of graphs', 1);
  const { seed = Math.floor(Math.random() * (MAX_SEED + 1)), perfect } = options;
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED)
    refuse(`The seed is a whole number from 0 to ${MAX_SEED}.`);
  checkLimits(sizes, count);

  const { targetSize, nodes, edges, ...extras } = sizes;
  const flags = [
    `--nodes ${nodes} --edges ${edges}`,
    ...Object.entries(extras).flatMap(([flag, value]) => (value > 0 ? `--${flag} ${value}` : [])),
    targetSize > 1 && `--target-size ${targetSize}`,
    perfect && '--perfect',
    count > 1 && `--count ${count}`,
    `--seed ${seed}`,
  ];
  const blocks = randomBlocks(sizes, seed, count, perfect);
  return { text: `// cgraph random ${flags.filter(Boolean).join(' ')}\n${blocks.join('\n')}`, seed };
}
