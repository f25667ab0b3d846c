export * from './limits.ts';
export * from './lockVisitor.ts';
export * from './session.ts';
export * from './tokens.ts';
export * from './visitor.ts';
export * from './whatsAppNumber.ts';
