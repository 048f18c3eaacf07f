import type { EdgeEmphasis, Emphasis, NodeEmphasis } from '../../protocol/emphasis';
import type { Layout } from '../place/arrange';
import { type Shade, shadeDistricts } from './districts';
import { cachedEdgeKey, type RoutedEdge, shapeEdge } from '../route/edge-shape';
import { type Box, grow } from '../geometry';
import type { PlacedNode } from './node-shape';
import { type Zigzag, zigzagsOf } from './violations';

export interface ShownNode extends PlacedNode {
  readonly as: readonly NodeEmphasis[];
}

export interface ShownEdge extends RoutedEdge {
  readonly as: readonly EdgeEmphasis[];
  /** Whether the edge leaves an ω node. */
  readonly intervenes: boolean;
}

/** A layout with its emphasis applied: what the SVG and the TikZ are both written from. */
export interface Scene {
  readonly nodes: readonly ShownNode[];
  readonly edges: readonly ShownEdge[];
  readonly shades: readonly Shade[];
  readonly violations: readonly Zigzag[];
}

export function emphasise(layout: Layout, emphasis: Emphasis = {}): Scene {
  const ofNode = kindsBy(emphasis.nodes ?? [], ({ name }) => name);
  const ofEdge = kindsBy(emphasis.edges ?? [], cachedEdgeKey);
  const nodes = layout.nodes.map(({ data, outline, label }) => ({
    data,
    outline,
    label,
    as: ofNode(data.name),
  }));
  const named = new Map(nodes.map((node) => [node.data.name, node]));
  const edges = layout.edges.map((edge) => {
    const { data, route, label } = edge;
    const [from, to] = [named.get(data.from), named.get(data.to)] as ShownNode[];
    const { curve, marks } =
      from.as.length + to.as.length > 0 ? shapeEdge(data, route, boundaryOf(from), boundaryOf(to)) : edge;
    return {
      data,
      route,
      curve,
      marks,
      label,
      as: ofEdge(cachedEdgeKey(data)),
      intervenes: !!from.data.experiment,
    };
  });
  const shades = shadeDistricts(layout, emphasis.districts ?? []);
  return { nodes, edges, shades, violations: zigzagsOf(layout, emphasis) };
}

/** The box round a node that is conditioned on. */
export function frameOf(outline: Box): Box {
  return { ...grow(outline, 4), radius: 0 };
}

/** Where edges stop, so that no emphasis hides an arrowhead. */
export function boundaryOf({ outline, as }: ShownNode): Box {
  if (as.includes('given')) return frameOf(outline);
  return as.includes('end') ? grow(outline, 3) : outline;
}

function kindsBy<T extends { as: string }>(
  marks: readonly T[],
  keyOf: (mark: T) => string,
): (key: string) => T['as'][] {
  const kinds = new Map<string, Set<T['as']>>();
  for (const mark of marks)
    kinds.set(keyOf(mark), (kinds.get(keyOf(mark)) ?? new Set<T['as']>()).add(mark.as));
  return (key) => [...(kinds.get(key) ?? [])];
}
