export { calls, parse } from './calls.ts';
export { FakeWhatsApp } from './fakeWhatsApp.ts';
export { Refusal } from './refusal.ts';
export type * from './views.ts';
