export * from './clock.ts';
export * from './config.ts';
export * from './extensionPoint.ts';
export * from './inTurn.ts';
export * from './log.ts';
export * from './slot.ts';
export { standInsInUse } from './standInVariables.ts';
export { isCertificate } from './paymentVariables.ts';
