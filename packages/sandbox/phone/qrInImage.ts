import { t } from './texts.ts';

export async function qrInImage(file: Blob) {
  const [{ default: decode }, bitmap] = await Promise.all([import('jsqr'), createImageBitmap(file)]);
  const { width, height } = bitmap;
  const canvas = new OffscreenCanvas(width, height).getContext('2d');
  canvas?.drawImage(bitmap, 0, 0);
  const code = canvas && decode(canvas.getImageData(0, 0, width, height).data, width, height);
  if (!code) throw new Error(t('noQrInImage'));
  return code.data;
}
