export * from './permissionNames.ts';
export * from './roles.ts';
