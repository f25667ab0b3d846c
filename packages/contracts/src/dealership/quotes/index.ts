export * from './arithmetic.ts';
export * from './endpoints.ts';
export * from './offer.ts';
export * from './writeQuote.ts';
