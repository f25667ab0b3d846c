export * from './findSiteChat.ts';
export * from './settings.ts';
export * from './sites.ts';
