export * from './neglectedDeals.ts';
export * from './readDealReport.ts';
