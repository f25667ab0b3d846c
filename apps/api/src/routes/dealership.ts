import { describePriceRefusal, writePage, type api, type Resource, type ResultOf } from '@balcao/contracts';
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
  sellerService,
  setAiConfigurationFile,
  setFinanced,
  storeService,
  taxService,
  unlinkConsortium,
  type PricePlan,
  type ResourceService,
  type UserActor,
} from '@balcao/core';
import type { Request } from 'express';
import { languageOf } from '../http/answerError.ts';
import type { Handlers } from '../http/handlers.ts';
import { onlyFile } from '../http/uploads.ts';
import { deleted, recordHandlers, resourceHandlers } from './resource.ts';

/** With no `pageNumber`, the list comes whole. */
function shortListHandlers<Contract extends Resource>(service: ResourceService<Contract>) {
  const handlers = resourceHandlers(service);
  return {
    ...handlers,
    async list({ actor, query }: { actor: UserActor; query: { searchParam?: string; pageNumber?: number } }) {
      const { searchParam, pageNumber } = query;
      if (pageNumber) return handlers.list({ actor, query: { searchParam, pageNumber } });
      const rows = await service.listAll(actor, undefined, searchParam);
      return writePage(service.contract, { rows, count: rows.length, hasMore: false }) as ResultOf<
        Contract['endpoints']['list']
      >;
    },
  };
}

const worded = (plan: PricePlan, request: Request) => ({
  ...plan,
  refusals: plan.refusals.map((refusal) => ({
    ...refusal,
    reason: describePriceRefusal(refusal, languageOf(request)),
  })),
});

const aiConfigurations: Handlers<typeof api.aiConfigurations> = {
  ...resourceHandlers(aiConfigurationService),
  attach: ({ actor, params, files }) => setAiConfigurationFile(actor, params.id, onlyFile(files)),
  detach: ({ actor, params }) => setAiConfigurationFile(actor, params.id),
};

const consortiumLinks: Handlers<typeof api.consortiumLinks> = {
  list: ({ actor, params }) => listConsortiumLinks(actor, params.motorcycleId),
  create: ({ actor, body }) => linkConsortium(actor, body),
  update: ({ actor, params, body }) => changeConsortiumLink(actor, params, body),
  remove: ({ actor, params, request }) => unlinkConsortium(actor, params).then(() => deleted(request)),
};

const financings: Handlers<typeof api.financings> = {
  ...shortListHandlers(financingService),
  listMotorcycles: ({ actor, params }) => listFinancedMotorcycles(actor, params.id),
  link: ({ actor, params, body }) =>
    setFinanced(actor, { financingId: params.id, motorcycleId: body.motoId }, true),
  unlink: ({ actor, params, request }) =>
    setFinanced(actor, { financingId: params.id, motorcycleId: params.motoId }, false).then(() =>
      deleted(request),
    ),
};

const motorcycles: Handlers<typeof api.motorcycles> = {
  ...resourceHandlers(motorcycleService),
  listAll: async ({ actor, query }) => ({
    motorcycles: await motorcycleService.listAll(actor, undefined, query.searchParam),
  }),
};

const priceList: Handlers<typeof api.priceList> = {
  preview: async ({ actor, files, request }) => worded(await previewPrices(actor, onlyFile(files)), request),
  apply: async ({ actor, body, request }) => worded(await applyPrices(actor, body.prices), request),
};

export const dealership = {
  aiConfigurations,
  cardBrands: shortListHandlers(cardBrandService),
  consortiumDeadlines: recordHandlers(consortiumDeadlineService),
  consortiumLinks,
  consortiums: shortListHandlers(consortiumService),
  financings,
  financingTerms: recordHandlers(financingTermService),
  motorcycles,
  priceList,
  promotions: resourceHandlers(promotionService),
  sellers: shortListHandlers(sellerService),
  stores: shortListHandlers(storeService),
  taxes: recordHandlers(taxService),
};
