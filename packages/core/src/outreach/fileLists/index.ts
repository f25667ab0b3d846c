export * from './FileList.ts';
export * from './fileListService.ts';
