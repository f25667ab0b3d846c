export * from './endpoints.ts';
export * from './message.ts';
export * from './messageRules.ts';
