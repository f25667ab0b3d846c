export * from './bot/index.ts';
