import type { ExportFormat } from '../../../server/src/protocol/preview';

const FORMATS: Record<ExportFormat, { readonly label: string; readonly extension: string }> = {
  svg: { label: 'SVG image', extension: 'svg' },
  png: { label: 'PNG image', extension: 'png' },
  tikz: { label: 'TikZ picture', extension: 'tex' },
};

interface FigureFile {
  readonly label: string;
  readonly extension: string;
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** The file to propose for a figure of these graphs, from the file at `source`. A PNG comes in base64. */
export function figureFile(
  source: string,
  graphs: readonly string[],
  format: ExportFormat,
  content: string,
): FigureFile {
  const stem = [source.replace(/^.*\/|\.[^./]*$/g, ''), ...graphs.filter((name) => name !== 'main')]
    .join('-')
    .replace(/[^\p{L}\p{M}\p{N}-]+/gu, '_');
  const bytes =
    format === 'png'
      ? Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0))
      : new TextEncoder().encode(content);
  return { ...FORMATS[format], name: `${stem.slice(0, 60)}.${FORMATS[format].extension}`, bytes };
}
