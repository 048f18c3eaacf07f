// Whole files of rival graphs, each with what the oracle says that it means.
import { type Graph, observed } from '../oracle';
import type { Trial } from '../oracle/regimes';
import { literalKeyword } from './convert';
import { FAMILIES, nearbyGraph, randomGraph } from './generators';
import type { Random } from './random';

/** Names that a claim could take for its own words, or that need quotes. */
const NAMES = [
  ...['a', 'b', 'c', '1', '01', "Y'", 'IL-6', 'x y', '__proto__', '<a>', 'G0', 'o'],
  ...['not', 'under', 'do', 'invariant', 'between', 'perfect', 'is', 'imap', 'adjust', 'as', 'for'],
];

export interface Experiment extends Trial {
  readonly alias?: string;
}

export interface Rival {
  readonly name: string;
  readonly graph: Graph;
  readonly own: readonly Experiment[];
}

export interface RivalFile {
  readonly rivals: readonly Rival[];
  readonly topLevel: readonly Experiment[];
  /** The experiments of the setting `S`. */
  readonly setting: readonly Experiment[];
  /** One statement or brace to a line. */
  readonly text: string;
}

export const quoted = (name: string): string => JSON.stringify(name);
export const namesText = (names: readonly string[]): string => names.map(quoted).join(', ');
export const targetText = (target: readonly string[]): string => `<${namesText(target)}>`;

export const experimentText = ({ target, perfect, alias }: Experiment): string =>
  `${perfect ? 'perfect ' : ''}${targetText(target)}${alias ? ` as ${alias}` : ''}`;

export const fits = ({ nodes, selection }: Graph, { target }: Experiment): boolean =>
  target.every((v) => nodes.includes(v) && !selection.includes(v));

/** Their targets often overlap, and may be latent. */
export function randomExperiments(random: Random, graphs: readonly Graph[], count: number): Experiment[] {
  const allowed = graphs[0].nodes.filter((v) =>
    graphs.every((g) => fits(g, { target: [v], perfect: false })),
  );
  const popular = random.sample(allowed, 3);
  return Array.from({ length: count }, () => ({
    target: random.sample(popular, random.between(1, 2)),
    perfect: random.chance(0.25),
  }));
}

/** The graphs have the same observed nodes, each in an order of its own, and often different hidden ones. */
export function rivalFile(random: Random, count: number): RivalFile {
  const family = random.pick(FAMILIES);
  const base = randomGraph(random, family, random.between(4, 5));
  const names = random.sample(NAMES, base.nodes.length);
  const graphs = Array.from({ length: count }, (_, i) => {
    const graph = random.chance(0.15) ? base : nearbyGraph(random, family, base);
    // A selection node has a name of its own, since no experiment may name one.
    const isPrivate = random.chance(0.3);
    const rename = (v: string): string =>
      graph.selection.includes(v) || (isPrivate && graph.latent.includes(v))
        ? `${v}_${i}`
        : names[base.nodes.indexOf(v)];
    return withSpareCause(random, renamed(random, graph, rename));
  });
  const named = (experiments: Experiment[], prefix: string): Experiment[] =>
    experiments.map((each, i) => (random.chance(0.4) ? { ...each, alias: `${prefix}${i}` } : each));
  const rivals = graphs.map((graph, i) => ({
    name: `G${i}`,
    graph,
    own: named(randomExperiments(random, [graph], Number(random.chance(0.25))), `own${i}_`),
  }));
  const topLevel = named(randomExperiments(random, [random.pick(graphs)], random.between(0, 2)), 'drug');
  const setting = named(randomExperiments(random, graphs, random.between(1, 2)), 'dose');
  const text = [
    ...rivals.flatMap(({ name, graph, own }) =>
      block(`${literalKeyword(graph)} ${name}`, [...lines(random, graph), ...intervene(own)]),
    ),
    ...intervene(topLevel),
    ...block('setting S', intervene(setting)),
    '',
  ].join('\n');
  return { rivals, topLevel, setting, text };
}

const renamed = (random: Random, graph: Graph, rename: (v: string) => string): Graph => ({
  nodes: random.shuffle(graph.nodes).map(rename),
  edges: random.shuffle(graph.edges).map(([from, kind, to]) => [rename(from), kind, rename(to)]),
  latent: graph.latent.map(rename),
  selection: graph.selection.map(rename),
});

function withSpareCause(random: Random, graph: Graph): Graph {
  if (!random.chance(0.15)) return graph;
  const children = random.sample(observed(graph), random.between(0, 2));
  return {
    ...graph,
    nodes: ['U', ...graph.nodes],
    edges: [...graph.edges, ...children.map((v) => ['U', '->', v] as const)],
    latent: [...graph.latent, 'U'],
  };
}

const lines = (random: Random, { nodes, edges, latent, selection }: Graph): string[] =>
  random.shuffle([
    namesText(nodes),
    ...edges.map(([from, kind, to]) => `${quoted(from)} ${kind} ${quoted(to)}`),
    ...latent.map((v) => `latent ${quoted(v)}`),
    ...selection.map((v) => `selection ${quoted(v)}`),
  ]);

const intervene = (experiments: readonly Experiment[]): string[] =>
  experiments.map((each) => `intervene ${experimentText(each)}`);

const block = (header: string, body: readonly string[]): string[] => [`${header} {`, ...body, '}'];
