export * from './addSource.ts';
export * from './linkedSources.ts';
export { readSite, readSource, refreshSites } from './readSource.ts';
export * from './Source.ts';
export * from './sourceService.ts';
export { staleSite } from './staleSites.ts';
