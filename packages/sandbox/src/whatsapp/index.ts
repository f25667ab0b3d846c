export { calls, parse } from './calls.ts';
export { FakeWhatsApp } from './fakeWhatsApp.ts';
export { CallError } from './CallError.ts';
export type * from './views.ts';
export { GRAPH_PATH } from './meta/graphRoutes.ts';
