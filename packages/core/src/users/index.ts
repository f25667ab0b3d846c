export * from './passwords.ts';
export * from './User.ts';
export * from './userService.ts';
