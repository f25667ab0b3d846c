import type { api } from '@balcao/contracts';
import { eraseContact, exportContact } from '@balcao/core';
import { sendDownload } from '../../http/sendDownload.ts';
import type { Handlers } from '../../invoke/handlers.ts';
import { deleted } from '../resource.ts';

export const privacy: Handlers<typeof api.privacy> = {
  exportContact: async ({ actor, params: { id }, response }) =>
    sendDownload(response, `contato-${id}.zip`, 'application/zip', await exportContact(actor, id)),
  eraseContact: ({ actor, params, language }) => eraseContact(actor, params.id).then(() => deleted(language)),
};
