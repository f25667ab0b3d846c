export { defineAlertKind } from './kinds.ts';
export * from './listAlerts.ts';
export * from './raiseAlert.ts';
export * from './watchStorage.ts';
