export * from './Contact.ts';
export * from './mergeContacts.ts';
export * from './phoneNumbers.ts';
export * from './recogniseContact.ts';
