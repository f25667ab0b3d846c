export * from './Store.ts';
export * from './storeService.ts';
export * from './visibility.ts';
export * from './places.ts';
