export * from './criteria.ts';
export * from './deal.ts';
export * from './endpoints.ts';
