export * from './mailboxes.ts';
