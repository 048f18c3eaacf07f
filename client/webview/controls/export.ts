import type { ExportFormat } from '../../../server/src/protocol/preview';
import type { Panel } from '../../../server/src/render/figure';
import type { Plot } from '../../../server/src/render/plots/plot';
import { plotSvg } from '../../../server/src/render/plots/svg';
import { plotTikz } from '../../../server/src/render/plots/tikz';
import { figureSvg } from '../../../server/src/render/svg/svg';
import { figureTikz } from '../../../server/src/render/tikz/tikz';
import { figureOptions } from './export-options';
import { rasterize } from './raster';

export type Exported = { readonly name: string } & ({ readonly panels: Panel[] } | { readonly plot: Plot });

/** The file's content; a PNG is in base64. */
export async function exportFigure(format: ExportFormat, figure: Exported): Promise<string> {
  const { name } = figure;
  if (format === 'tikz')
    return 'plot' in figure ? plotTikz(name, figure.plot) : figureTikz(name, figure.panels, figureOptions());
  const svg = 'plot' in figure ? plotSvg(name, figure.plot) : figureSvg(name, figure.panels, figureOptions());
  return format === 'svg' ? svg : rasterize(svg);
}
