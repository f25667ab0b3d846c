import type { api } from '@balcao/contracts';
import {
  acceptInvitation,
  cancelInvitation,
  invite,
  listInvitations,
  readInvitation,
  renewInvitation,
} from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { deleted } from '../resource.ts';

export const invitations: Handlers<typeof api.invitations> = {
  list: ({ actor }) => listInvitations(actor),
  create: ({ actor, body }) => invite(actor, body),
  renew: ({ actor, params }) => renewInvitation(actor, params.id),
  remove: ({ actor, params, language }) => cancelInvitation(actor, params.id).then(() => deleted(language)),
  read: ({ body }) => readInvitation(body.token),
  accept: ({ body, ipAddress }) => acceptInvitation(body, ipAddress),
};
