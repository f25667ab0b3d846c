export * from './sendExternalMessage.ts';
