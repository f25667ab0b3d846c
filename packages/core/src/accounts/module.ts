import { on } from '../infra/events/index.ts';
import { letterheads } from '../infra/mail/index.ts';
import type { Module } from '../infra/modules/index.ts';
import { watchStorage } from './alerts/index.ts';
import { pruneAuditEntries } from './audit/index.ts';
import { endOtherSessions, mailResetCode, pruneSessions } from './auth/index.ts';
import { letterheadOf } from './branding/index.ts';
import { Company, CompanySetting, Plan } from './companies/index.ts';
import { Invitation, mailInvitation } from './invitations/index.ts';
import { Queue } from './queues/index.ts';
import { Role } from './roles/index.ts';
import { Seller, Store } from './stores/index.ts';
import { accessRenewed, User } from './users/index.ts';

export const accounts: Module = {
  models: [Company, CompanySetting, Invitation, Plan, Queue, Role, Seller, Store, User],
  jobs: [mailInvitation, mailResetCode, pruneAuditEntries, pruneSessions, watchStorage],
  subscribers: [on(accessRenewed, endOtherSessions)],
  extensions: [letterheads.add(letterheadOf)],
};
