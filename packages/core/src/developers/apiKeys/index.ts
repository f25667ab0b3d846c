export * from './ApiKey.ts';
export * from './apiKeyService.ts';
export * from './authenticateKey.ts';
export * from './countCall.ts';
export * from './heldKeys.ts';
export { isApiKey } from './token.ts';
