import type { api } from '@balcao/contracts';
import { queueService } from '@balcao/core';
import type { Handlers } from '../http/handlers.ts';
import { auth } from './auth.ts';
import { companies } from './companies.ts';
import { connections } from './connections.ts';
import { external } from './external.ts';
import { messages } from './messages.ts';
import { resourceHandlers } from './resource.ts';
import { settings } from './settings.ts';
import { system } from './system.ts';
import { tickets } from './tickets.ts';
import { users } from './users.ts';

export const routes: { [Group in keyof typeof api]: Handlers<(typeof api)[Group]> } = {
  auth,
  companies,
  connections,
  external,
  messages,
  queues: resourceHandlers(queueService),
  settings,
  system,
  tickets,
  users,
};
