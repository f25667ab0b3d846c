export * from './queueMail.ts';
export * from './sendMail.ts';
