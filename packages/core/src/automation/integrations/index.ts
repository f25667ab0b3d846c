export * from './dialogflow/responder.ts';
export { readKey } from './dialogflow/serviceAccount.ts';
export * from './forward.ts';
export * from './Integration.ts';
export * from './integrationService.ts';
export * from './typebot/responder.ts';
