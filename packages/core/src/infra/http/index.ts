export * from './ExternalError.ts';
export * from './fetchJson.ts';
export * from './guardedAddress.ts';
export * from './guardedFetch.ts';
