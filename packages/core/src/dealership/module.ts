import { addAuditReferences } from '../accounts/audit/index.ts';
import { recordUses, removalPreviewing } from '../accounts/crud/index.ts';
import { sellerUses, storeUses } from '../accounts/stores/index.ts';
import { promptExtenders } from '../ai/index.ts';
import { beforeContactRemoved, contactsMerging } from '../contacts/records/index.ts';
import { contactTimeline } from '../contacts/timeline/index.ts';
import { beforeMessageDiscarded } from '../inbox/messages/index.ts';
import { contactExporting } from '../inbox/privacy/index.ts';
import { beforeTicketDeleted, ticketsMerging } from '../inbox/tickets/index.ts';
import { on } from '../infra/events/index.ts';
import type { Module } from '../infra/modules/index.ts';
import { beforeCampaignRemoved } from '../outreach/index.ts';
import { dealEvents } from '../sales/index.ts';
import {
  alertOfConsortiumReviews,
  catalogueModels,
  configurationsOfSource,
  consortiumsToReview,
} from './catalogue/index.ts';
import {
  addCatalogueTools,
  decideQuotesOfDeal,
  exportQuotes,
  keepOriginsOfCampaign,
  keepSalesOfContact,
  keepSalesOfTicket,
  mergeQuotesOf,
  mergeTicketQuotes,
  Quote,
  quoteEvents,
  voidDiscardedQuote,
} from './quotes/index.ts';
import { previewDealershipRemoval, quotesOfSeller, quotesOfStore } from './removals.ts';

export const dealership: Module = {
  models: [...catalogueModels, Quote],
  jobs: [alertOfConsortiumReviews],
  subscribers: [on([dealEvents.won, dealEvents.lost, dealEvents.reopened], decideQuotesOfDeal)],
  extensions: [
    addAuditReferences({
      cardBrandId: 'card_brands',
      consortiumId: 'consortiums',
      financingId: 'financings',
      motorcycleId: 'motorcycles',
    }),
    beforeCampaignRemoved.add(keepOriginsOfCampaign),
    beforeContactRemoved.add(keepSalesOfContact),
    beforeMessageDiscarded.add(voidDiscardedQuote),
    beforeTicketDeleted.add(keepSalesOfTicket),
    consortiumsToReview.register,
    contactExporting.add(exportQuotes),
    contactTimeline.add(quoteEvents),
    contactsMerging.add(mergeQuotesOf),
    promptExtenders.add(addCatalogueTools),
    recordUses.add(configurationsOfSource),
    removalPreviewing.add(previewDealershipRemoval),
    sellerUses.add(quotesOfSeller),
    storeUses.add(quotesOfStore),
    ticketsMerging.add(mergeTicketQuotes),
  ],
};
