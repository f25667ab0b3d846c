import { browserStorage, createStore } from '../../../../client/index.ts';

const SPEEDS = [1, 1.5, 2];

export interface Playback {
  url?: string;
  isPlaying: boolean;
  position: number;
  duration?: number;
  hasFailed?: boolean;
}

export const IDLE: Playback = { isPlaying: false, position: 0 };

/** One player for the whole thread: one voice at a time, which goes on when its bubble scrolls away. */
const audio = new Audio();

export const playback = createStore(IDLE);
export const speed = createStore(SPEEDS.find((one) => one === Number(browserStorage.get('audioSpeed'))) ?? 1);

for (const name of ['play', 'pause', 'timeupdate', 'durationchange', 'ended', 'error']) {
  audio.addEventListener(name, () =>
    playback.set({
      url: playback.get().url,
      isPlaying: !audio.paused && !audio.error,
      position: audio.ended ? 0 : audio.currentTime,
      duration: Number.isFinite(audio.duration) ? audio.duration : undefined,
      hasFailed: Boolean(audio.error),
    }),
  );
}

export const playsOgg = audio.canPlayType('audio/ogg; codecs=opus') !== '';

function load(url: string): void {
  if (playback.get().url === url && !audio.error) return;
  playback.set({ ...IDLE, url });
  audio.defaultPlaybackRate = speed.get();
  audio.src = url;
}

export function togglePlayback(url: string): void {
  load(url);
  // A file that cannot be played is told by the error event.
  if (audio.paused) audio.play().catch(() => undefined);
  else audio.pause();
}

export function seek(url: string, position: number): void {
  load(url);
  audio.currentTime = position;
  playback.set({ ...playback.get(), position });
}

export function nextSpeed(): void {
  speed.set(SPEEDS[SPEEDS.indexOf(speed.get()) + 1] ?? 1);
  audio.playbackRate = speed.get();
  browserStorage.set('audioSpeed', String(speed.get()));
}

export const stopPlayback = (): void => audio.pause();
