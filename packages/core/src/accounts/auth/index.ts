export * from './authenticate.ts';
export * from './createAdministrator.ts';
export * from './firstAdministrator.ts';
export * from './passwordReset.ts';
export { askForResetCode, mailResetCode, welcomeByMail } from './resetCodes.ts';
export * from './sessions.ts';
export * from './signIn.ts';
export * from './twoStep.ts';
