export * from './idempotency.ts';
export * from './once.ts';
