export * from './accents.ts';
export * from './branding.ts';
