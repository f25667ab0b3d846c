export * from './CompanyRecord.ts';
export * from './connect.ts';
export * from './cursor.ts';
export * from './migrate.ts';
export * from './migrations/index.ts';
export * from './sql.ts';
export * from './storableText.ts';
export * from './transaction.ts';
