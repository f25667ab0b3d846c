export * from './assignment.ts';
export * from './bots.ts';
export * from './flows.ts';
export * from './integrations.ts';
export * from './macros.ts';
export * from './recipes.ts';
export * from './rules.ts';
