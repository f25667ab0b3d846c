export * from './assertOwned.ts';
export * from './assertUnique.ts';
export * from './defineResource.ts';
export * from './longPage.ts';
export * from './narrowed.ts';
