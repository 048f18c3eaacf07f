import type { Conversion, ConvertOptions } from '../formats/import/convert';
import { buildModel } from '../model/build';
import { oversize } from '../syntax/limits/oversize';

/** Another tool's text as `.cgraph` text, which never has an error. */
export async function convertChecked(source: string, options: ConvertOptions): Promise<Conversion> {
  const { convert } = await import('../formats/foreign');
  const result = convert(source, options);
  if (result.kind !== 'converted') return result;
  // An import drops what would be an error, but for wrong experiments, which only JSON has, and a kind that does not fit.
  const error =
    result.from === 'json' || options.kind
      ? buildModel(result.text).diagnostics.find(({ severity }) => severity === 'error')
      : oversize(result.text);
  return error ? { kind: 'refused', reason: `as .cgraph text it has an error: ${error.message}` } : result;
}
