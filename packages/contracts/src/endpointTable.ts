// The endpoint table. It is a module, not an object, so that a page of the web app loads only the groups that it calls.
export * from './accounts/endpoints.ts';
export * from './ai/endpoints.ts';
export * from './automation/endpoints.ts';
export * from './channels/endpoints.ts';
export * from './contacts/endpoints.ts';
export * from './sales/endpoints.ts';
export * from './dealership/endpoints.ts';
export * from './developers/endpoints.ts';
export * from './hosting/endpoints.ts';
export * from './inbox/endpoints.ts';
export * from './infra/endpoints.ts';
export * from './operations/endpoints.ts';
export * from './outreach/endpoints.ts';
export * from './reports/endpoints.ts';
export * from './team/endpoints.ts';
export * from './whatsapp/endpoints.ts';
