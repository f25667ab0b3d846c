export * from './cause.ts';
export * from './defineEvent.ts';
export * from './eventLog.ts';
export { followEvents, type StoredEvents } from './followEvents.ts';
