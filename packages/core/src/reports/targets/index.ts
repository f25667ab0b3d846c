export * from './watchTargets.ts';
