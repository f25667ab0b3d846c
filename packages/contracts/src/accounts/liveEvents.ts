import { z } from 'zod';
import { alertEvent } from './alerts/index.ts';
import { authEvent } from './auth/index.ts';
import { companies, plans } from './companies/index.ts';
import { queues } from './queues/index.ts';
import { roles } from './roles/index.ts';
import { settingEvent } from './settings/index.ts';
import { sellers, stores } from './stores/index.ts';
import { users } from './users/index.ts';

export const accountsTopics = {
  alert: alertEvent,
  auth: authEvent,
  company: companies.event,
  /** Somebody came online or left. */
  online: z.object({ action: z.literal('update') }),
  plan: plans.event,
  queue: queues.event,
  role: roles.event,
  seller: sellers.event,
  settings: settingEvent,
  store: stores.event,
  user: users.event,
};
