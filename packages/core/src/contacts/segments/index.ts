export * from './changeMany.ts';
export * from './contactFilter.ts';
export * from './findContacts.ts';
export * from './listContacts.ts';
export * from './segmentService.ts';
