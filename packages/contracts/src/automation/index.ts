export * from './actions/index.ts';
export * from './assignment/index.ts';
export * from './bots/index.ts';
export * from './flows/index.ts';
export * from './integrations/index.ts';
export * from './macros/index.ts';
export * from './menus/index.ts';
export * from './rules/index.ts';
