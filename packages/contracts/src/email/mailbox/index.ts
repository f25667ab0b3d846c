export * from './channel.ts';
export * from './endpoints.ts';
export * from './providers.ts';
