import { execFileSync } from 'node:child_process';

/** Bytes that ffmpeg makes out of nothing, given one of its generators and the options of the output. */
const generate = (source: string, options: string) =>
  execFileSync('ffmpeg', ['-v', 'error', '-f', 'lavfi', '-i', source, ...options.split(' '), 'pipe:1']);

export const picture = (size = '64x48') =>
  generate(`testsrc2=size=${size}`, '-frames:v 1 -f image2pipe -c:v png');

/** Wholly transparent. With more than one frame it is animated. */
export const webp = (frames = 1) =>
  generate(
    frames > 1 ? 'testsrc2=size=64x48,hue=h=n*90' : 'color=black@0:size=64x48,format=rgba',
    `-frames:v ${frames} -f webp -c:v libwebp_anim`,
  );

/** The brightness of a picture's first pixel, from 0 to 255. */
export const firstPixelOf = (input: Buffer) =>
  execFileSync('ffmpeg', '-v error -i pipe:0 -vf scale=1:1 -pix_fmt gray -f rawvideo pipe:1'.split(' '), {
    input,
  })[0];

export const clip = () =>
  generate('testsrc2=size=320x180:duration=1', '-pix_fmt yuv420p -movflags empty_moov -f mp4');

export const pdf = () => Buffer.from('%PDF-1.4\nOrçamento\n%%EOF\n');

export const tone = (seconds: number, options: string) => generate(`sine=d=${seconds}`, options);

/** The container, codec and length of some sound, as ffprobe sees them. */
export function probe(bytes: Buffer) {
  const fields = 'format=format_name:stream=codec_name:packet=pts_time';
  const output = execFileSync('ffprobe', ['-v', 'error', '-of', 'json', '-show_entries', fields, 'pipe:0'], {
    input: bytes,
  });
  const { format, streams, packets } = JSON.parse(output.toString());
  return {
    format: format.format_name,
    codec: streams[0].codec_name,
    seconds: Math.round(packets.at(-1).pts_time),
  };
}

/** The `media` field of a message from the fake customer. */
export const asMedia = (kind: string, bytes: Buffer, mimetype: string, more = {}) => ({
  media: { kind, base64: bytes.toString('base64'), mimetype, ...more },
});
