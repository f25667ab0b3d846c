export { withoutMarkers } from './endings.ts';
export * from './promptResponder.ts';
export * from './recordOutcome.ts';
