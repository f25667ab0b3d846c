export * from './charge.ts';
export * from './chargeTexts.ts';
export * from './paymentAccount.ts';
