export * from './forgetFiles.ts';
export * from './signedLinks.ts';
export * from './StoredFile.ts';
export * from './storeFile.ts';
export * from './fileStore.ts';
export * from './probeFileStore.ts';
export * from './store.ts';
