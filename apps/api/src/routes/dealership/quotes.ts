import type { api } from '@balcao/contracts';
import { decideQuote, listQuotes, readOffer, readSalesReport, sendQuote } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

export const quotes: Handlers<typeof api.quotes> = {
  offer: ({ actor, params }) => readOffer(actor, params.id),
  send: ({ actor, body }) => sendQuote(actor, body),
  list: ({ actor, query }) => listQuotes(actor, query),
  decide: ({ actor, params, body }) => decideQuote(actor, params.id, body),
  report: ({ actor, query }) => readSalesReport(actor, query),
};
