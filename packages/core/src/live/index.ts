export * from './publish.ts';
export * from './redis.ts';
export * from './rooms.ts';
export * from './signals.ts';
