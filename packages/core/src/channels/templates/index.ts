export * from './findTemplates.ts';
export * from './syncTemplates.ts';
