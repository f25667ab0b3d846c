export * from './consent.ts';
export * from './listContactEvents.ts';
