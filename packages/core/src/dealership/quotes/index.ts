export * from './catalogueLookups.ts';
export {
  decideQuote,
  exportQuotes,
  mergeTicketQuotes,
  listQuotes,
  mergeQuotesOf,
  quoteEvents,
} from './contactQuotes.ts';
export * from './keepFigures.ts';
export * from './Quote.ts';
export { readOffer } from './readOffer.ts';
export * from './salesReport.ts';
export * from './sendQuote.ts';
export { voidDiscardedQuote } from './unsentQuotes.ts';
export { decideQuotesOfDeal } from './contactQuotes.ts';
export { followQuote } from './quoteDeals.ts';
