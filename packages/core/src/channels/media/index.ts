export * from './ffmpeg.ts';
export * from './picture.ts';
