import { browserStorage, createStore } from '../../../client/index.ts';

const NOTES = [
  { hertz: 784, delay: 0 },
  { hertz: 1175, delay: 0.11 },
];
const RING_SECONDS = 0.45;
const LOUDEST = 0.3;

function storedVolume(): number {
  const stored = Number(browserStorage.get('volume') ?? 1);
  return stored >= 0 && stored <= 1 ? stored : 1;
}

export const volume = createStore(storedVolume());
// Any tab may be the one that rings.
addEventListener('storage', () => volume.set(storedVolume()));

export function setVolume(level: number): void {
  browserStorage.set('volume', String(level));
  volume.set(level);
}

let audio: AudioContext | undefined;

/** Browsers keep a page silent until the user has touched it. */
export const canPlaySound = (): boolean => navigator.userActivation?.hasBeenActive ?? true;

export function chime(): void {
  if (volume.get() === 0 || !canPlaySound()) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const { hertz, delay } of NOTES) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency: hertz });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(LOUDEST * volume.get(), start + 0.01)
      .exponentialRampToValueAtTime(0.0001, start + RING_SECONDS);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + RING_SECONDS);
  }
}
