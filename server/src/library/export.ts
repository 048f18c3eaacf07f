import { FORMAT_NAMES, FORMATS } from '../formats/formats';
import type { FileContext } from '../analysis/lists/list';
import { exported } from './view';
import { checkChoice } from './request';
import type { ExportOptions } from './types';

export async function exportView(
  file: FileContext,
  { to = 'cgraph', onNote = () => {}, ...options }: ExportOptions,
): Promise<string> {
  checkChoice('format', to, FORMAT_NAMES);
  return exported(file, options, FORMATS[to], onNote);
}
