export * from './alertOfHeldWork.ts';
export * from './decide.ts';
export * from './holdAfterRestore.ts';
