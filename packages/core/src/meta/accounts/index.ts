export * from './account.ts';
export * from './channel.ts';
export * from './leasedAccount.ts';
export * from './renewTokens.ts';
