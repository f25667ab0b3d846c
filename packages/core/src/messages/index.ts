export * from './failOutgoing.ts';
export * from './handleArrival.ts';
export * from './listMessages.ts';
export * from './Message.ts';
export * from './moveMessages.ts';
export * from './outbox.ts';
export * from './sendMessage.ts';
