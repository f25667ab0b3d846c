export * from './mentions.ts';
export * from './notifications.ts';
