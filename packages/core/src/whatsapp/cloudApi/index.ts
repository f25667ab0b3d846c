export * from './metaRefusals.ts';
export * from './replyWindow.ts';
export * from './receiveWebhook.ts';
export { updatesIn, type MetaUpdate } from './updates.ts';
export { importedAccount, readOfficialAccount, type OfficialAccount } from './account.ts';
export * from './channel.ts';
