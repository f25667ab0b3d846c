export * from './heldWork/index.ts';
export * from './removals/index.ts';
export * from './system/index.ts';
