export * from './conversions.ts';
export * from './latestOrigin.ts';
export * from './trackedLinks.ts';
