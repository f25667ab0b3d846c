export * from './eraseFromCopies.ts';
export * from './original.ts';
export * from './senders.ts';
export * from './sentMails.ts';
