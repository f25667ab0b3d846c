export * from './access/index.ts';
export * from './endpoint/index.ts';
export * from './errors/index.ts';
export * from './files/index.ts';
export * from './language/index.ts';
export * from './money/index.ts';
export * from './variables/index.ts';
