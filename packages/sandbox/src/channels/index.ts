export { channelRoutes } from './channelRoutes.ts';
export * from './fakeService.ts';
