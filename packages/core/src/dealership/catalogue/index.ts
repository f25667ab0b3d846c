import { AiConfiguration } from './aiConfigurations.ts';
import { ConsortiumLink, Motorcycle, Promotion } from './Motorcycle.ts';
import {
  CardBrand,
  Consortium,
  ConsortiumDeadline,
  Financing,
  FinancingLink,
  FinancingTerm,
  Tax,
} from './PaymentMethod.ts';

export * from './aiConfigurations.ts';
export * from './cardService.ts';
export * from './consortiumLinks.ts';
export { alertOfConsortiumReviews, consortiumsToReview } from './consortiumReview.ts';
export * from './consortiumService.ts';
export * from './financingService.ts';
export { quotesWith } from './uses.ts';
export { Motorcycle } from './Motorcycle.ts';
export * from './motorcycleService.ts';
export * from './priceList.ts';
export * from './richText.ts';

export const catalogueModels = [
  AiConfiguration,
  CardBrand,
  Consortium,
  ConsortiumDeadline,
  ConsortiumLink,
  Financing,
  FinancingLink,
  FinancingTerm,
  Motorcycle,
  Promotion,
  Tax,
];
