export * from './mentions.ts';
export * from './notification.ts';
