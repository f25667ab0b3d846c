export * from './authenticate.ts';
export * from './firstAdministrator.ts';
export * from './passwordReset.ts';
export * from './sessions.ts';
export * from './signIn.ts';
export * from './twoStep.ts';
export * from './createAdministrator.ts';
