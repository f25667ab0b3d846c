export * from './startAi.ts';
