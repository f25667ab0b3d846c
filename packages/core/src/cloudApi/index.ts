export * from './followRefusals.ts';
export * from './handshake.ts';
export * from './replyWindow.ts';
export * from './takeWebhook.ts';
export { updatesIn, type MetaUpdate } from './updates.ts';
