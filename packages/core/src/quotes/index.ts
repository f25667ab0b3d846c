export * from './catalogueLookups.ts';
export { decideQuote, exportQuotes, foldQuotes, listQuotes, mergeQuotesOf } from './contactQuotes.ts';
export * from './Quote.ts';
export { readOffer } from './readOffer.ts';
export * from './salesReport.ts';
export * from './sendQuote.ts';
