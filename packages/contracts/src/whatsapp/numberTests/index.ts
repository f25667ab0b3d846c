export * from './advice.ts';
export * from './endpoints.ts';
export * from './numberTest.ts';
export * from './stepWording.ts';
