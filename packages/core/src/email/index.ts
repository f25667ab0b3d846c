export * from './mailboxes/index.ts';
export * from './mails/index.ts';
