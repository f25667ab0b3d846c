export * from './eraseContact.ts';
export * from './exportContact.ts';
