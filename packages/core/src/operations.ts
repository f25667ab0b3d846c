// What only the command line needs, apart so that the API and the worker do not load it.
export * from './backup/index.ts';
export * from './doctor/index.ts';
export * from './whaticket/index.ts';
