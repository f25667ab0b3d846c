export * from './changes.ts';
export * from './companyTime.ts';
export * from './endpoint.ts';
export * from './fields.ts';
export * from './idempotency.ts';
export * from './resource.ts';
export * from './shortList.ts';
