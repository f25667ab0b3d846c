import { on } from '../infra/events/index.ts';
import type { Module } from '../infra/modules/index.ts';
import { watchStorage } from './alerts/index.ts';
import { pruneAuditEntries } from './audit/index.ts';
import { endOtherSessions, mailResetCode, pruneSessions } from './auth/index.ts';
import { Company, CompanySetting, Plan } from './companies/index.ts';
import { Queue } from './queues/index.ts';
import { Seller, Store } from './stores/index.ts';
import { accessRenewed, User } from './users/index.ts';

export const accounts: Module = {
  models: [Company, CompanySetting, Plan, Queue, Seller, Store, User],
  jobs: [mailResetCode, pruneAuditEntries, pruneSessions, watchStorage],
  subscribers: [on(accessRenewed, endOtherSessions)],
};
