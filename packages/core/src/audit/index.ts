export * from './auditLog.ts';
export * from './changesBetween.ts';
