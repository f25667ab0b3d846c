export * from './appSecret.ts';
export * from './cipher.ts';
