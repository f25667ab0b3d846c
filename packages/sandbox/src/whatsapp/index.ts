export { calls, parse } from './calls.ts';
export { FakeWhatsApp } from './fakeWhatsApp.ts';
export type { ChatMessage, ReceivedMessage } from './phones/present.ts';
export { Refusal } from './refusal.ts';
