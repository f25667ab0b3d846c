export * from './numberForms.ts';
export * from './phoneNumbers.ts';
