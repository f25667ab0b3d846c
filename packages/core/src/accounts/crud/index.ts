export * from './assertOwned.ts';
export * from './assertRoomIn.ts';
export * from './assertUnique.ts';
export * from './defineResource.ts';
export * from './longPage.ts';
export * from './narrowed.ts';
export * from './refuseIfUsed.ts';
export * from './removalPreviewing.ts';
