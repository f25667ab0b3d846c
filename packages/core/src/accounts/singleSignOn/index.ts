export * from './policy.ts';
export * from './signInByProvider.ts';
