export * from './mailRoutes.ts';
export * from './mailServer.ts';
