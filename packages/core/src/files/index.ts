export * from './forgetFiles.ts';
export * from './signedLinks.ts';
export * from './StoredFile.ts';
export * from './storeFile.ts';
