export * from './apiKeys.ts';
export * from './panels.ts';
export * from './sendApi.ts';
export * from './webhooks.ts';
