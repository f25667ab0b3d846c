export * from './report.ts';
export * from './tokens.ts';
export * from './watchAiBudget.ts';
export * from './alerts.ts';
