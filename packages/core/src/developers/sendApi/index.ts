export * from './idempotency.ts';
export * from './messageStatus.ts';
export * from './sendExternalMessage.ts';
