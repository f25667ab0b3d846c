export * from './watchTargets.ts';
export { targetMissed } from './soundTarget.ts';
