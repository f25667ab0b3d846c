import { on } from '../infra/events/index.ts';
import type { Module } from '../infra/modules/index.ts';
import { alertOfDownConnections, Connection, connectionStatusChanged } from './connections/index.ts';
import { syncTemplates, syncTemplatesOnceConnected } from './templates/index.ts';
import { pruneArrivals } from './transport/index.ts';

export const channels: Module = {
  models: [Connection],
  jobs: [alertOfDownConnections, pruneArrivals, syncTemplates],
  subscribers: [on(connectionStatusChanged, syncTemplatesOnceConnected)],
};
