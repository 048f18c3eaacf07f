import { writeFigure } from '../formats/figures';
import type { Draw } from './fences';

/** It needs Graphviz, which only the server under Node can load. */
export const drawSvg: Draw = async (picture) =>
  (await writeFigure({ name: picture.name, panes: [{ picture }] }, 'svg', {}, () => {})) as string;
