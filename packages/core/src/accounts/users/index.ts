export * from './passwords.ts';
export * from './updateUser.ts';
export * from './User.ts';
export * from './userRules.ts';
export { assertEmailFree } from './userRules.ts';
export * from './userService.ts';
