export * from './apiKeys/index.ts';
export * from './panels/index.ts';
export * from './idempotency/index.ts';
export * from './sendApi/index.ts';
export * from './webhooks/index.ts';
