export * from './fetchJson.ts';
export * from './OutsideError.ts';
export * from './outsideFetch.ts';
