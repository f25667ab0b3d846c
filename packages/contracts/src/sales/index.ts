export * from './charges/index.ts';
export * from './deals/index.ts';
export * from './origins/index.ts';
export * from './pipelines/index.ts';
export * from './products/index.ts';
export * from './report/index.ts';
