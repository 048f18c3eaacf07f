/** The renderer is loaded on demand, so that it costs other commands nothing at start-up. */
import type { Panel } from '../render/figure';
import type { ViewData } from './view-data';

const panelOf = async (view: ViewData): Promise<Panel> => ({
  layout: await (await import('../render/place/layout')).layOut(view),
});

export async function writeSvg(view: ViewData): Promise<string> {
  const { figureSvg } = await import('../render/svg/svg');
  return figureSvg(view.name, [await panelOf(view)]);
}

export async function writeTikz(view: ViewData): Promise<string> {
  const { figureTikz } = await import('../render/tikz/tikz');
  return figureTikz(view.name, [await panelOf(view)]);
}
