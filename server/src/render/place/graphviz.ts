import type { Viz } from '@viz-js/viz';
import type { Box, Point } from '../geometry';

type Settings = Readonly<Record<string, string | number | boolean>>;

/** Nodes are known to Graphviz by number and size alone, so no user's text reaches it. */
export interface Problem {
  readonly engine: 'dot' | 'neato' | 'sfdp';
  readonly settings: Settings;
  readonly nodes: readonly { readonly size: Box; readonly pin?: Point }[];
  readonly edges: readonly { readonly tail: number; readonly head: number; readonly settings?: Settings }[];
  /** Sets of nodes that share a layer, from the first layer on. */
  readonly tiers?: readonly (readonly number[])[];
}

export const INCH = 72;

let loading: Promise<Viz> | undefined;

/** The centres, by node. */
export async function runGraphviz(problem: Problem): Promise<Point[]> {
  loading ??= import('@viz-js/viz').then((viz) => viz.instance());
  const viz = await loading;
  let json: string;
  try {
    json = viz.renderString(toDot(problem), { engine: problem.engine, format: 'json0' });
  } catch (error) {
    // A failure can leave the WebAssembly heap unusable for the next picture.
    loading = undefined;
    throw error;
  }
  const centres = new Array<Point>(problem.nodes.length);
  const { objects = [] } = JSON.parse(json) as { objects?: { name: string; pos?: string }[] };
  for (const { name, pos } of objects) {
    // A tier is listed too, with no position.
    if (pos === undefined) continue;
    const [x, y] = pos.split(',').map(Number);
    centres[Number(name)] = { x, y: -y };
  }
  return centres;
}

function toDot({ settings, nodes, edges, tiers = [] }: Problem): string {
  return [
    `digraph { graph ${list(settings)}`,
    'node [shape=box fixedsize=true label=""]',
    ...nodes.map(({ size, pin }, i) => {
      const place = pin && { pos: `${pin.x / INCH},${-pin.y / INCH}!` };
      return `${i} ${list({ width: size.width / INCH, height: size.height / INCH, ...place })}`;
    }),
    ...edges.map((edge) => `${edge.tail} -> ${edge.head} ${list(edge.settings ?? {})}`),
    ...tiers.map((members) => `{ rank=same ${members.join(' ')} }`),
    ...tiers.slice(1).map((members, i) => `${tiers[i][0]} -> ${members[0]} [weight=0]`),
    '}',
  ].join('\n');
}

function list(settings: Settings): string {
  const pairs = Object.entries(settings).map(([key, value]) => `${key}="${value}"`);
  return `[${pairs.join(' ')}]`;
}
