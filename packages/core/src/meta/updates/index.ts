export { eraseRemains, PART_MARK } from './arrivals.ts';
export * from './mediaSources.ts';
export * from './receiveWebhook.ts';
export * from './updates.ts';
