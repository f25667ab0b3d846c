export * from './responder.ts';
