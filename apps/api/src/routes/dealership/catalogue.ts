import { describePriceRefusal, type api, type Language } from '@balcao/contracts';
import {
  aiConfigurationService,
  applyPrices,
  cardBrandService,
  changeConsortiumLink,
  consortiumDeadlineService,
  consortiumService,
  financingService,
  financingTermService,
  linkConsortium,
  listConsortiumLinks,
  listFinancedMotorcycles,
  motorcycleService,
  previewPrices,
  promotionService,
  setAiConfigurationFile,
  setFinanced,
  taxService,
  unlinkConsortium,
  type PricePlan,
} from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import {
  deleted,
  oneFile,
  onlyFile,
  recordHandlers,
  resourceHandlers,
  savingWithFiles,
  shortListHandlers,
} from '../resource.ts';

const worded = (plan: PricePlan, language: Language) => ({
  ...plan,
  refusals: plan.refusals.map((refusal) => ({
    ...refusal,
    reason: describePriceRefusal(refusal, language),
  })),
});

export const aiConfigurations: Handlers<typeof api.aiConfigurations> = {
  ...resourceHandlers(aiConfigurationService),
  ...savingWithFiles(aiConfigurationService, oneFile(setAiConfigurationFile)),
  attach: ({ actor, params, files }) => setAiConfigurationFile(actor, params.id, onlyFile(files)),
  detach: ({ actor, params }) => setAiConfigurationFile(actor, params.id, null),
};

export const consortiumLinks: Handlers<typeof api.consortiumLinks> = {
  list: ({ actor, params }) => listConsortiumLinks(actor, params.motorcycleId),
  create: ({ actor, body }) => linkConsortium(actor, body),
  update: ({ actor, params, body }) => changeConsortiumLink(actor, params, body),
  remove: ({ actor, params, language }) => unlinkConsortium(actor, params).then(() => deleted(language)),
};

export const financings: Handlers<typeof api.financings> = {
  ...shortListHandlers(financingService),
  listMotorcycles: ({ actor, params }) => listFinancedMotorcycles(actor, params.id),
  link: ({ actor, params, body }) =>
    setFinanced(actor, { financingId: params.id, motorcycleId: body.motoId }, true),
  unlink: ({ actor, params, language }) =>
    setFinanced(actor, { financingId: params.id, motorcycleId: params.motoId }, false).then(() =>
      deleted(language),
    ),
};

export const motorcycles: Handlers<typeof api.motorcycles> = {
  ...resourceHandlers(motorcycleService),
  listAll: async ({ actor, query }) => ({
    motorcycles: await motorcycleService.listAll(actor, undefined, query.searchParam),
  }),
};

export const priceList: Handlers<typeof api.priceList> = {
  preview: async ({ actor, files, language }) =>
    worded(await previewPrices(actor, onlyFile(files)), language),
  apply: async ({ actor, body, language }) => worded(await applyPrices(actor, body.prices), language),
};

export const cardBrands: Handlers<typeof api.cardBrands> = shortListHandlers(cardBrandService);
export const consortiumDeadlines: Handlers<typeof api.consortiumDeadlines> =
  recordHandlers(consortiumDeadlineService);
export const consortiums: Handlers<typeof api.consortiums> = shortListHandlers(consortiumService);
export const financingTerms: Handlers<typeof api.financingTerms> = recordHandlers(financingTermService);
export const promotions: Handlers<typeof api.promotions> = resourceHandlers(promotionService);
export const taxes: Handlers<typeof api.taxes> = recordHandlers(taxService);
