export * from './backUp.ts';
export * from './backupKey.ts';
export { isEncrypted } from './encryption.ts';
export * from './restore.ts';
export { connectDirectly } from './session.ts';
