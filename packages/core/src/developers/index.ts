export * from './sendApi/index.ts';
export * from './webhooks/index.ts';
