export * from './confirmNumber.ts';
export * from './Contact.ts';
export * from './contactMatches.ts';
export * from './mergeContacts.ts';
export * from './phoneNumbers.ts';
export * from './profiles.ts';
export * from './recogniseContact.ts';
