export * from './Connection.ts';
export * from './connectionService.ts';
export * from './connectionSession.ts';
export * from './connectionToken.ts';
export { officialAccountOf, readOfficialAccount, type OfficialAccount } from './officialAccount.ts';
export * from './rotateToken.ts';
export * from './downNotice.ts';
