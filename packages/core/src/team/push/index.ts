export * from './pushMessage.ts';
export * from './pushTransfer.ts';
export * from './subscriptions.ts';
export * from './pushNotification.ts';
