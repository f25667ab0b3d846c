export * from './listUnanswered.ts';
export * from './recordUnanswered.ts';
export * from './upkeep.ts';
