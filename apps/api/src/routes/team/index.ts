export * from './announcements.ts';
export * from './chats.ts';
export * from './checklist.ts';
export * from './helps.ts';
export * from './push.ts';
