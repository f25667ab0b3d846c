export { channelRoutes } from './channelRoutes.ts';
export * from './fakeService.ts';
export type * from './views.ts';
