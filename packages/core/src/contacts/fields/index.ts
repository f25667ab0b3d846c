export * from './ContactField.ts';
export * from './fieldService.ts';
export * from './fieldUses.ts';
export * from './reviewValues.ts';
export * from './storedValues.ts';
