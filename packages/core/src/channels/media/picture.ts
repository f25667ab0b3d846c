import { runFfmpeg } from './ffmpeg.ts';

/** Still pictures only: an animation would lose all but its first frame. */
const FORMATS = 'webp_pipe,png_pipe,jpeg_pipe';
const MOST_PIXELS = String(110e6);

const SCALED = "scale='min(iw,2560)':'min(ih,2560)':force_original_aspect_ratio=decrease,format=rgba";
/** What is transparent would otherwise turn black. */
const ON_WHITE = 'split[back][front];[back]lutrgb=r=255:g=255:b=255:a=255[white];[white][front]overlay';

/** Gives nothing for what is not a still picture that ffmpeg can read, or for a copy that is still too large. */
export async function asJpeg(picture: Buffer, mostBytes: number): Promise<Buffer<ArrayBuffer> | undefined> {
  const input = ['-protocol_whitelist', 'pipe', '-format_whitelist', FORMATS, '-max_pixels', MOST_PIXELS];
  const output = [
    '-vf',
    `${SCALED},${ON_WHITE}`,
    '-frames:v',
    '1',
    '-pix_fmt',
    'yuvj420p',
    '-q:v',
    '3',
    '-f',
    'mjpeg',
  ];
  const jpeg = await runFfmpeg([...input, '-i', 'pipe:0', ...output, 'pipe:1'], {
    input: picture,
    mostBytes,
  });
  return jpeg.length > 0 ? jpeg : undefined;
}
