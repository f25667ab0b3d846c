// The handlers of every group of the endpoint table, by module.
export * from './accounts/index.ts';
export * from './ai/index.ts';
export * from './automation/index.ts';
export * from './channels/index.ts';
export * from './contacts/index.ts';
export * from './sales/index.ts';
export * from './dealership/index.ts';
export * from './developers/index.ts';
export * from './hosting/index.ts';
export * from './inbox/index.ts';
export * from './infra/index.ts';
export * from './operations/index.ts';
export * from './outreach/index.ts';
export * from './reports/index.ts';
export * from './team/index.ts';
export * from './whatsapp/index.ts';
