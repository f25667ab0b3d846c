export * from './cloudApi.ts';
export * from './numberTests.ts';
