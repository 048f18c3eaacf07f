import PDFDocument from 'pdfkit';
import drawSvg from 'svg-to-pdfkit';
import { PIXELS_PER_INCH, sizeOfSvg } from '../svg/size';
import { FONTS, faceOf, inOurFonts, MATH_FAMILY } from './fonts';

const POINTS_PER_INCH = 72;
/** In points. Acrobat opens no larger page. */
const MAX_SIDE = 14_400;

interface OpenFont {
  encode: (text: string) => [glyphs: string[], positions: { advanceWidth: number }[]];
}

/** svg-to-pdfkit skips a glyph with no width, which would turn x̂ into x. This gives the current font none such. */
function keepAccents(document: PDFKit.PDFDocument): void {
  const font = (document as unknown as { _font: OpenFont })._font;
  const encode = font.encode.bind(font);
  font.encode = (text) => {
    const encoded = encode(text);
    for (const position of encoded[1]) position.advanceWidth ||= 0.001;
    return encoded;
  };
}

/** One page of the figure's size, with lines as vectors and text as text in embedded fonts. */
export async function pdfOf(
  svg: string,
  warn: (message: string) => void,
  title: string,
): Promise<Uint8Array> {
  const pixels = sizeOfSvg(svg);
  const scale = Math.min(POINTS_PER_INCH / PIXELS_PER_INCH, MAX_SIDE / Math.max(pixels.width, pixels.height));
  const [width, height] = [pixels.width * scale, pixels.height * scale];
  const document = new PDFDocument({
    size: [width, height],
    // Otherwise it loads Helvetica, which is not bundled.
    font: '',
    // Shading needs transparency.
    pdfVersion: '1.4',
    info: { Title: title, Creator: 'cgraph' },
  });
  for (const [face, bytes] of Object.entries(FONTS)) document.registerFont(face, bytes);
  const opened = new Set<string>();
  document.scale(scale);
  drawSvg(document, inOurFonts(svg, warn), 0, 0, {
    ...pixels,
    assumePt: true,
    fontCallback(family, bold, italic) {
      const face = family === MATH_FAMILY ? 'math' : faceOf(bold, italic);
      if (!opened.has(face)) keepAccents(document.font(face));
      opened.add(face);
      return face;
    },
    warningCallback: (message) => warn(`Part of the figure may be missing from the PDF: ${message}`),
  });
  document.end();
  const chunks: BlobPart[] = [];
  for await (const chunk of document) chunks.push(chunk as BlobPart);
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
