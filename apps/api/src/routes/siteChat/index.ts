export * from './siteChats.ts';
export * from './visitors.ts';
