export * from './heldWork.ts';
export * from './removals.ts';
export * from './system.ts';
