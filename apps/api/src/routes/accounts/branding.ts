import type { api } from '@balcao/contracts';
import {
  AppError,
  changeBranding,
  companyOfPage,
  companyWithHandle,
  manifestOf,
  readBrandImage,
  readBranding,
  readBrandingChoices,
} from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

export const brand: Handlers<typeof api.brand> = {
  show: async ({ query }) => readBranding(await companyOfPage(query.company)),

  async image({ params, query, response }) {
    const bytes = await readBrandImage(await companyWithHandle(query.company), params.name);
    if (!bytes) throw new AppError('ERR_NO_FILE_FOUND');
    response.set('Cache-Control', 'public, max-age=86400').type('png').send(bytes);
  },

  async manifest({ query, response }) {
    response.type('application/manifest+json').json(await manifestOf(await companyOfPage(query.company)));
  },
};

export const companyBrand: Handlers<typeof api.companyBrand> = {
  show: ({ actor }) => readBrandingChoices(actor.companyId),
  update: ({ actor, body, files }) => changeBranding(actor.companyId, body, files[0]),
};

export const installBrand: Handlers<typeof api.installBrand> = {
  show: () => readBrandingChoices(null),
  update: ({ body, files }) => changeBranding(null, body, files[0]),
};
