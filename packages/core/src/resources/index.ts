export * from './assertUnique.ts';
export * from './defineResource.ts';
export * from './narrowed.ts';
