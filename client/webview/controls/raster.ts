import { DEFAULT_DPI, largestScale, PIXELS_PER_INCH } from '../../../server/src/render/svg/size';
import { create } from '../dom';

/** Gives a PNG, in base64. */
export async function rasterize(svg: string): Promise<string> {
  const image = create('img', { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(DEFAULT_DPI / PIXELS_PER_INCH, largestScale(width, height));
  const canvas = create('canvas', { width: width * scale, height: height * scale });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/png').split(',')[1];
}
