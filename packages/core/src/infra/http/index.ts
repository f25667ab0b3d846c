export * from './ExternalError.ts';
export * from './fetchJson.ts';
export * from './guardedFetch.ts';
