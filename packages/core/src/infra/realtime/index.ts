export * from './publish.ts';
export * from './rates.ts';
export * from './redis.ts';
export * from './rooms.ts';
export * from './signals.ts';
export * from './unlessRunning.ts';
