export * from './sendApi.ts';
export * from './webhooks.ts';
