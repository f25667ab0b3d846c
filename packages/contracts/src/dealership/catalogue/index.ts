export * from './aiConfigurations.ts';
export * from './cards.ts';
export * from './consortiums.ts';
export { fieldErrors as catalogueFieldErrors } from './fieldErrors.ts';
export { requiredAmount, clearableAmount, readDecimal } from './fields.ts';
export * from './financings.ts';
export * from './motorcycles.ts';
export * from './priceList.ts';
