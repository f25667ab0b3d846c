export * from './members.ts';
export * from './rights.ts';
export * from './Role.ts';
export * from './roleService.ts';
