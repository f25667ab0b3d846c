export * from './drafts.ts';
export { hasAssistant } from './promptFor.ts';
export * from './summariseTicket.ts';
export * from './transcripts.ts';
