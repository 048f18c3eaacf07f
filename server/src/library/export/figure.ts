// What a figure shows: one view as it is, or else the preview's scene for the same choices.
import type { Analysis } from '../../analysis/analysis';
import type { FigureContent } from '../../formats/figures';
import type { FigureOptions, ViewOptions } from '../types';
import { view } from '../view';
import { sceneFigure } from './scene';

const NEEDS_SCENE = [
  'against',
  'claim',
  'around',
  'districts',
  'paths',
  'data',
  'test',
  'regime',
  'plot',
] as const;

export function figureOf(
  analysis: Analysis,
  options: ViewOptions & FigureOptions,
  onNote: (note: string) => void,
): FigureContent {
  const figure = NEEDS_SCENE.some((key) => (options[key] ?? false) !== false)
    ? sceneFigure(analysis, options, onNote)
    : viewFigure(analysis, options, onNote);
  const { direction } = options;
  if (direction === undefined || !('panes' in figure)) return figure;
  return {
    ...figure,
    panes: figure.panes.map((pane) => ({ ...pane, picture: { ...pane.picture, direction } })),
  };
}

function viewFigure(analysis: Analysis, options: ViewOptions, onNote: (note: string) => void): FigureContent {
  const picture = view(analysis, options);
  for (const note of picture.notes ?? []) onNote(note);
  return { name: picture.name, panes: [{ picture }] };
}
