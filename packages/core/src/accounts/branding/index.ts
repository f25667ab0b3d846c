export * from './changeBranding.ts';
export * from './readBranding.ts';
