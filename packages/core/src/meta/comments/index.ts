export * from './keywords.ts';
export * from './privateReply.ts';
