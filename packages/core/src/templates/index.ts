export * from './findTemplates.ts';
export * from './syncTemplates.ts';
export * from './templateMessage.ts';
