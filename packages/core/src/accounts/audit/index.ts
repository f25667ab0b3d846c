export * from './auditLog.ts';
export * from './changesBetween.ts';
export * from './nameReferences.ts';
