import { FORMAT_NAMES, FORMATS } from '../formats/formats';
import type { Model } from '../model/model';
import { exported } from './exported';
import { checkChoice } from './request';
import type { ExportOptions } from './types';

export async function exportView(
  model: Model,
  { to = 'cgraph', onNote = () => {}, ...options }: ExportOptions,
): Promise<string> {
  checkChoice('format', to, FORMAT_NAMES);
  return exported(model, options, FORMATS[to], onNote);
}
