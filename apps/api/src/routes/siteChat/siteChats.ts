import type { api } from '@balcao/contracts';
import { readSiteSecret, replaceSiteSecret } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

export const siteChats: Handlers<typeof api.siteChats> = {
  secret: async ({ actor, params }) => ({ secret: await readSiteSecret(actor, params.id) }),
  newSecret: async ({ actor, params }) => ({ secret: await replaceSiteSecret(actor, params.id) }),
};
