const BITS_PER_SECOND = 128_000;

export interface Recording {
  seconds: () => number;
  /** How loud the microphone is now, from 0 to 1. */
  level: () => number;
  /** Frees the microphone. Safe to repeat. */
  finish: () => Promise<File>;
}

/** Records in whatever format the browser has: the server turns it into a voice note. */
export async function startRecording(): Promise<Recording> {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  const recorder = new MediaRecorder(stream, { audioBitsPerSecond: BITS_PER_SECOND });
  const context = new AudioContext();
  const analyser = context.createAnalyser();
  const samples = new Float32Array(analyser.fftSize);
  context.createMediaStreamSource(stream).connect(analyser);

  const recorded = new Promise<File>((resolve) => {
    recorder.addEventListener('dataavailable', ({ data }) => {
      for (const track of stream.getTracks()) track.stop();
      void context.close();
      const [, format = 'webm'] = /\/(\w+)/.exec(data.type) ?? [];
      resolve(new File([data], `audio.${format === 'mp4' ? 'm4a' : format}`, { type: `audio/${format}` }));
    });
  });
  recorder.start();
  const startedAt = performance.now();

  return {
    seconds: () => (performance.now() - startedAt) / 1000,
    level() {
      analyser.getFloatTimeDomainData(samples);
      return Math.sqrt(Math.min(1, Math.max(0, ...samples)));
    },
    finish() {
      if (recorder.state !== 'inactive') recorder.stop();
      return recorded;
    },
  };
}
