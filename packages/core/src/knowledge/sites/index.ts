export * from './crawl.ts';
