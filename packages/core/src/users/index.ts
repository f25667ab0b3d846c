export * from './passwords.ts';
export * from './User.ts';
export * from './userRules.ts';
export * from './userService.ts';
export { assertEmailFree } from './userRules.ts';
