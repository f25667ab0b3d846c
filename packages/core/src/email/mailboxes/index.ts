export * from './channel.ts';
export * from './cursors.ts';
export * from './mailbox.ts';
export { renewMailboxToken } from './oauth.ts';
export * from './signIn.ts';
