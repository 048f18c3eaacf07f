import type { ExportFormat } from '../../../server/src/protocol/preview';
import type { Panel } from '../../../server/src/render/figure';
import type { Plot } from '../../../server/src/render/plots/plot';
import { plotSvg } from '../../../server/src/render/plots/svg';
import { plotTikz } from '../../../server/src/render/plots/tikz';
import { DEFAULT_DPI, largestScale, PIXELS_PER_INCH } from '../../../server/src/render/svg/size';
import { figureSvg } from '../../../server/src/render/svg/svg';
import { figureTikz } from '../../../server/src/render/tikz/tikz';
import { create } from '../dom';
import { figureOptions } from './export-options';

export type Exported = { readonly name: string } & ({ readonly panels: Panel[] } | { readonly plot: Plot });

/** The file's content; a PNG is in base64. */
export async function exportFigure(format: ExportFormat, figure: Exported): Promise<string> {
  const { name } = figure;
  if (format === 'tikz')
    return 'plot' in figure ? plotTikz(name, figure.plot) : figureTikz(name, figure.panels, figureOptions());
  const svg = 'plot' in figure ? plotSvg(name, figure.plot) : figureSvg(name, figure.panels, figureOptions());
  return format === 'svg' ? svg : rasterize(svg);
}

async function rasterize(svg: string): Promise<string> {
  const image = create('img', { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(DEFAULT_DPI / PIXELS_PER_INCH, largestScale(width, height));
  const canvas = create('canvas', { width: width * scale, height: height * scale });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/png').split(',')[1];
}
