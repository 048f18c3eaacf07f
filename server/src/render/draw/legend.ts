import type { EdgeData, NodeData } from '../../protocol/protocol';
import type { EdgeEmphasis, Emphasis, NodeEmphasis } from '../../protocol/emphasis';
import type { Shade } from './districts';
import { drawBadge, drawBody, drawEdge } from './draw';
import { drawBand, drawShade, withNodeEmphasis } from './draw-emphasis';
import { cachedEdgeKey, shapeEdge } from '../route/edge-shape';
import type { ShownEdge, ShownNode } from './emphasis';
import type { Layout } from '../place/arrange';
import { type Box, type Curve, grow, line } from '../geometry';
import { inhibits } from './look';
import { BADGES } from './node-shape';
import { drawViolation, type Zigzag, zigzag } from './violations';

/** The node, edge or sign that an entry shows. It fits in `SYMBOL`. */
export type Sample =
  | ({ readonly kind: 'node' } & Omit<ShownNode, 'label'>)
  | ({ readonly kind: 'edge' } & ShownEdge)
  | ({ readonly kind: 'shade' } & Shade)
  | { readonly kind: 'violation'; readonly corners: Zigzag }
  | { readonly kind: 'badge'; readonly role: (typeof BADGES)[number] };

export interface LegendEntry {
  readonly sample: Sample;
  /** The sample as markup. */
  readonly symbol: string;
  readonly text: string;
}

type Explained = { readonly layout: Layout; readonly emphasis?: Emphasis };

export const SYMBOL: Box = { x: 18, y: 11, width: 36, height: 22 };

const DOT = grow({ ...SYMBOL, width: 0, height: 0 }, 7);
const SQUARE = { ...SYMBOL, width: 13, height: 13 };

export const EDGE_NAMES: Readonly<Record<EdgeData['kind'], string>> = {
  '->': 'directed',
  '<->': 'bidirected',
  '--': 'undirected',
  'o->': 'partially directed',
  'o-o': 'nondirected',
  'o--': 'partially undirected',
};
const NODE_EMPHASES: Readonly<Record<NodeEmphasis, string>> = {
  end: 'asked about',
  given: 'conditioned on',
  path: 'on the path',
  inner: 'inner set of the hedge',
  cursor: 'at the cursor',
};
const EDGE_EMPHASES: Readonly<Record<EdgeEmphasis, string>> = {
  differs: 'only in this graph',
  open: 'open path',
  causal: 'causal path',
  biasing: 'biasing path',
  hedge: 'hedge',
};

/** Explains only what the panels have. */
export function legendOf(panels: readonly Explained[]): LegendEntry[] {
  const nodes = panels.flatMap(({ layout }) => layout.nodes.map(({ data }) => data));
  const edges = panels.flatMap(({ layout }) => layout.edges.map(({ data }) => data));
  const kinds = new Set(edges.filter((data) => !inhibits(data)).map(({ kind }) => kind));
  const emphases = new Set(panels.flatMap(emphasesOf));
  const has = (role: NodeData['roles'][number]): boolean => nodes.some(({ roles }) => roles.includes(role));
  const entries: LegendEntry[] = [];
  const add = (text: string, sample: Sample): number => entries.push({ text, sample, symbol: draw(sample) });

  for (const perfect of [false, true]) {
    if (!nodes.some(({ experiment }) => experiment?.perfect === perfect)) continue;
    const experiment = { target: [], perfect };
    add(`${perfect ? 'perfect' : 'soft'} intervention`, node({ experiment }, SQUARE));
  }
  if (nodes.some(({ doublyIntervened }) => doublyIntervened))
    add('doubly intervened', node({ doublyIntervened: true }, grow(DOT, 2)));
  if (has('latent')) add('latent', node({ roles: ['latent'] }, DOT));
  if (has('selection')) add('selection', node({ roles: ['selection'] }, SQUARE));
  for (const role of BADGES.filter(has)) add(role, { kind: 'badge', role });
  for (const kind of keysOf(EDGE_NAMES)) if (kinds.has(kind)) add(EDGE_NAMES[kind], edge(kind));
  if (edges.some(inhibits)) add('inhibiting', edge('->', [], { sign: '-' }));
  for (const as of keysOf(NODE_EMPHASES))
    if (emphases.has(as))
      add(NODE_EMPHASES[as], node({}, grow(DOT, as === 'cursor' || as === 'inner' ? -4 : -1), [as]));
  for (const as of keysOf(EDGE_EMPHASES)) {
    const hedge = as === 'causal' && panels.some(hasUnorientedCause) ? 'possibly ' : '';
    if (emphases.has(as)) add(hedge + EDGE_EMPHASES[as], edge('--', [as]));
  }
  if (emphases.has('district'))
    add('district', { kind: 'shade', pads: [{ ...SYMBOL, width: 32, height: 18, radius: 9 }], bridges: [] });
  if (emphases.has('violation')) {
    const corners = zigzag([line({ x: 0, y: SYMBOL.y }, { x: SYMBOL.width, y: SYMBOL.y })]);
    add('independence refuted', { kind: 'violation', corners });
  }
  return entries;
}

function emphasesOf({
  layout,
  emphasis = {},
}: Explained): (NodeEmphasis | EdgeEmphasis | 'district' | 'violation')[] {
  const names = new Set(layout.nodes.map(({ data }) => data.name));
  const keys = new Set(layout.edges.map(({ data }) => cachedEdgeKey(data)));
  const { nodes = [], edges = [], districts = [], violations = [] } = emphasis;
  return [
    ...nodes.filter(({ name }) => names.has(name)).map(({ as }) => as),
    ...edges.filter((marked) => keys.has(cachedEdgeKey(marked))).map(({ as }) => as),
    ...(districts.flat().some((name) => names.has(name)) ? (['district'] as const) : []),
    ...(violations.some(({ a, b }) => names.has(a) && names.has(b)) ? (['violation'] as const) : []),
  ];
}

/** A path through an edge that is not oriented need not be causal. */
const hasUnorientedCause = ({ emphasis }: Explained): boolean =>
  (emphasis?.edges ?? []).some(({ kind, as }) => as === 'causal' && kind !== '->');

const keysOf = <K extends string>(record: Readonly<Record<K, string>>): K[] => Object.keys(record) as K[];

function node(look: Partial<NodeData>, outline: Box, as: NodeEmphasis[] = []): Sample {
  return { kind: 'node', data: { name: '', roles: [], ...look }, outline, as };
}

function edge(kind: EdgeData['kind'], as: EdgeEmphasis[] = [], attributes?: EdgeData['attributes']): Sample {
  const inset = as.includes('differs') ? 5 : 0;
  const from = { x: inset, y: kind === '<->' ? 16 : SYMBOL.y, width: 0, height: 0 };
  const to = { ...from, x: SYMBOL.width - inset };
  const route: Curve = [kind === '<->' ? [from, { x: 11, y: 5 }, { x: 25, y: 5 }, to] : line(from, to)];
  return {
    kind: 'edge',
    ...shapeEdge({ from: '', kind, to: '', attributes }, route, from, to),
    as,
    intervenes: false,
  };
}

function draw(sample: Sample): string {
  switch (sample.kind) {
    case 'node': {
      const { data, outline, as } = sample;
      const markup = withNodeEmphasis(drawBody(data, outline), outline, as);
      return as.length > 0 ? `<g class="sample as-${as[0]}">${markup}</g>` : markup;
    }
    case 'edge':
      return drawBand(sample) + drawEdge(sample);
    case 'shade':
      return drawShade(sample);
    case 'violation':
      return drawViolation(sample.corners);
    case 'badge':
      return drawBadge(sample.role, SYMBOL);
  }
}
