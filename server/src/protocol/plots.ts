/** Plots are large, so each goes once from the server to the panel, and once from there to the page. */
import type { Keyed, Plots } from './preview';

export const keysOf = ({ forest, detail }: Plots): string[] =>
  [forest, detail].flatMap((plot) => plot?.key ?? []);

/** What a receiver holds after it has had `fresh`. */
export const latest = (held: Plots, fresh: Plots = {}): Plots => ({
  forest: fresh.forest ?? held.forest,
  detail: fresh.detail ?? held.detail,
});

export function withheld(plots: Plots, held: readonly string[]): Plots {
  const send = <Content>(plot?: Keyed<Content>): Keyed<Content> | undefined =>
    plot && held.includes(plot.key) ? { key: plot.key } : plot;
  return { ...plots, forest: send(plots.forest), detail: send(plots.detail) };
}

export function restored(plots: Plots, held: Plots): Plots {
  const take = <Content>(plot?: Keyed<Content>, old?: Keyed<Content>): Keyed<Content> | undefined =>
    plot && plot.key === old?.key && old.content ? old : plot;
  return { ...plots, forest: take(plots.forest, held.forest), detail: take(plots.detail, held.detail) };
}
