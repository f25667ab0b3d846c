export * from './clock.ts';
export * from './config.ts';
export * from './log.ts';
export * from './slot.ts';
export * from './step.ts';
