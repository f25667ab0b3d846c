import { MAILBOX_RETURN_PATH, type api } from '@balcao/contracts';
import { finishMailboxSignIn, showOriginalMail, startMailboxSignIn } from '@balcao/core';
import { ownAddress } from '../../http/ownAddress.ts';
import type { Handlers } from '../../invoke/handlers.ts';

export const mailboxes: Handlers<typeof api.mailboxes> = {
  setup: ({ request }) => ({ redirectUri: ownAddress(request, MAILBOX_RETURN_PATH) }),
  startSignIn: async ({ actor, params, request }) => ({
    url: await startMailboxSignIn(actor, params.id, ownAddress(request, MAILBOX_RETURN_PATH)),
  }),
  finishSignIn: async ({ actor, body }) => ({ id: await finishMailboxSignIn(actor, body) }),
  original: ({ actor, params, query }) => showOriginalMail(actor, params.id, query.remotePictures),
};
