export * from './arrivals.ts';
export * from './channelEvents.ts';
export * from './channelStore.ts';
export * from './leases.ts';
