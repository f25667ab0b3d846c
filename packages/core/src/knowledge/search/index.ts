export * from './searchKnowledge.ts';
