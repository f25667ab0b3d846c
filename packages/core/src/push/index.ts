export * from './pushMessage.ts';
export * from './subscriptions.ts';
