export * from './channel.ts';
export * from './endpoints.ts';
