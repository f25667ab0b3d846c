export * from './askWorker.ts';
export * from './presence.ts';
