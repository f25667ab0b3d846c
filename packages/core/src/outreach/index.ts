export * from './campaigns/index.ts';
export * from './contactLists/index.ts';
export * from './fileLists/index.ts';
export * from './schedules/index.ts';
export * from './sequences/index.ts';
