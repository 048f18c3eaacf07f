// print/ turns a figure's SVG into PNG or PDF, with fonts of its own. It is megabytes, so it is a bundle of its own,
// which only the npm package has.
type Warn = (message: string) => void;

export const png = async (svg: string, warn: Warn, dpi?: number): Promise<Uint8Array> =>
  (await import('./png')).pngOf(svg, warn, dpi);

export const pdf = async (svg: string, warn: Warn, title: string): Promise<Uint8Array> =>
  (await import('./pdf')).pdfOf(svg, warn, title);
