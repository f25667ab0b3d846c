export * from './apiKeys.ts';
export * from './sendApi.ts';
export * from './webhooks.ts';
