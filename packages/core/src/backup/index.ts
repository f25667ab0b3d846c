export * from './backUp.ts';
export * from './restore.ts';
export { connectDirectly } from './session.ts';
