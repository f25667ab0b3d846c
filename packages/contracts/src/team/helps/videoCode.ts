const CODE = /^[\w-]{1,64}$/;
const LINK =
  /^(?:https?:\/\/)?(?:(?:www|m|music)\.)?(?:youtu\.be\/|youtube(?:-nocookie)?\.com\/(?:(?:embed|shorts|live|v)\/|watch\/?\?(?:[^#]*&)?v=))([\w-]{1,64})(?:[/?&#].*)?$/i;

/** The only host that the web app may put in a frame. */
export const VIDEO_ORIGIN = 'https://www.youtube-nocookie.com';

/** The code of a YouTube video, given as it is or inside a link. */
export const readVideoCode = (written: string): string | undefined =>
  CODE.test(written) ? written : LINK.exec(written)?.[1];
