/** How large a picture opens, and how a pair shares the panel. */
import type { Box } from '../../server/src/render/geometry';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Arrangement = 'beside' | 'stacked' | 'overlaid';

/** Labels are set at 14 px, and cannot be read below 9. */
export const LEGIBLE_SCALE = 9.01 / 14;
const MAX_SCALE = 1.5;
/** Above each of two panes. */
const HEADING = 20;

/** The scale at which all of the picture shows. Its bounds include a margin. */
export function scaleToFit(bounds: Box, { width, height }: Size): number {
  return Math.min(MAX_SCALE, Math.max(width, 1) / bounds.width, Math.max(height, 1) / bounds.height);
}

/** Two panes are stacked where that draws them clearly larger, and overlaid where neither way can be read. */
export function arrangementOf(bounds: Box, { width, height }: Size): Arrangement {
  const beside = scaleToFit(bounds, { width: width / 2, height: height - HEADING });
  const stacked = scaleToFit(bounds, { width, height: height / 2 - HEADING });
  if (Math.max(beside, stacked) < LEGIBLE_SCALE) return 'overlaid';
  return beside < LEGIBLE_SCALE || (beside < 1 && stacked > 1.1 * beside) ? 'stacked' : 'beside';
}
