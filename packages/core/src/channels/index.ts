export * from './abilities.ts';
export * from './arrivals.ts';
export * from './channelEvents.ts';
export * from './channelStore.ts';
export * from './dueWork.ts';
export * from './errands.ts';
export * from './leases.ts';
export * from './sendingRights.ts';
