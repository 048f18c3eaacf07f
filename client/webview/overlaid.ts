/** A pair in one picture, for a panel with no room for two. */
import type { Part } from '../../server/src/protocol/preview';
import type { Panel } from '../../server/src/render/figure';
import { type Layout, superimpose } from '../../server/src/render/place/arrange';
import { cachedEdgeKey } from '../../server/src/render/route/edge-shape';

/** Which of the pair alone has an edge. */
export type Owner = 0 | 1 | undefined;

/** A panel as the page shows it. */
export interface Shown extends Panel {
  /** Present for a pair in one picture: its graphs' names, and by edge, its owner. */
  readonly pair?: { readonly titles: readonly string[]; readonly owners: readonly Owner[] };
}

export const OWNER_CLASSES = ['only-first', 'only-second'] as const;

/** Routing the joint picture holds up the page. */
const MAX_EDGES = 400;

/** One picture can show differences in edges, but not in what a node is or in what is shaded and refuted. */
export function canOverlay(panels: readonly Panel[]): boolean {
  if (panels.length !== 2) return false;
  const [first, second] = panels.map(
    ({ layout }) =>
      new Map(layout.nodes.map(({ data }) => [data.name, `${data.roles.join()} ${!!data.doublyIntervened}`])),
  );
  return (
    [...first].every(([name, look]) => look === (second.get(name) ?? look)) &&
    panels.every(({ layout }) => layout.edges.length <= MAX_EDGES) &&
    panels.every(({ emphasis }) => !emphasis?.districts?.length && !emphasis?.violations?.length)
  );
}

const joint = new WeakMap<Layout, Layout>();

/** `before` is the joint picture at the last step of a drag. */
export function overlay(panels: readonly Panel[], before?: Layout): Shown {
  const layouts = panels.map((panel) => panel.layout);
  const layout = joint.get(layouts[0]) ?? superimpose(layouts, before);
  joint.set(layouts[0], layout);
  const [first, second] = layouts.map(({ edges }) => new Set(edges.map(({ data }) => cachedEdgeKey(data))));
  const owners = layout.edges.map(({ data }): Owner => {
    const key = cachedEdgeKey(data);
    return !second.has(key) ? 0 : !first.has(key) ? 1 : undefined;
  });
  const emphasis = {
    ...panels[0].emphasis,
    nodes: panels.flatMap((panel) => panel.emphasis?.nodes ?? []),
    edges: panels.flatMap((panel) => panel.emphasis?.edges ?? []).filter(({ as }) => as !== 'differs'),
  };
  return { layout, emphasis, pair: { titles: panels.map(({ title }) => title ?? ''), owners } };
}

/** The same node or edge in another layout, if that has it. */
export function partIn(to: Layout, from: Layout, part?: Part): Part | undefined {
  if (part?.kind !== 'edge') return to.nodes.some(({ data }) => data.name === part?.name) ? part : undefined;
  const key = cachedEdgeKey(from.edges[part.index].data);
  const index = to.edges.findIndex(({ data }) => cachedEdgeKey(data) === key);
  return index < 0 ? undefined : { kind: 'edge', index };
}
