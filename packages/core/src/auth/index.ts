export * from './authenticate.ts';
export * from './firstAdministrator.ts';
export * from './sessions.ts';
export * from './signIn.ts';
