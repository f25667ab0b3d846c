export { heldWorkEndpoints as heldWork } from './heldWork/index.ts';
export { removalEndpoints as removals } from './removals/index.ts';
export { systemEndpoints as system } from './system/index.ts';
