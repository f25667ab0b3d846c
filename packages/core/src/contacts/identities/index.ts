export * from './accounts.ts';
export * from './findIdentities.ts';
export * from './identity.ts';
export * from './primaryIdentity.ts';
export * from './saveIdentities.ts';
