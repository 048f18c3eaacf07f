import type { GraphData } from '../../server/src/protocol/protocol';
import { type Layout, layOutTogether } from '../../server/src/render/place/layout';

export type LayoutOutcome =
  | { readonly kind: 'layouts'; readonly layouts: Layout[] }
  | { readonly kind: 'failure'; readonly reason: string };

const answer = (outcome: LayoutOutcome): void => postMessage(outcome);

// This loads Graphviz before a spare worker is needed. The first real layout reports any failure.
layOutTogether([{ nodes: [{ name: '', roles: [] }], edges: [] }]).catch(() => undefined);

addEventListener('message', ({ data }: MessageEvent<GraphData[]>) => {
  layOutTogether(data).then(
    (layouts) => answer({ kind: 'layouts', layouts }),
    (error: Error) => answer({ kind: 'failure', reason: error.message }),
  );
});
