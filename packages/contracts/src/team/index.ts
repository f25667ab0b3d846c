export * from './announcements/index.ts';
export * from './chats/index.ts';
export * from './checklist/index.ts';
export * from './helps/index.ts';
export * from './push/index.ts';
