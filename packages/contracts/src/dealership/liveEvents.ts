import {
  aiConfigurations,
  cardBrands,
  consortiums,
  financings,
  motorcycles,
  promotions,
} from './catalogue/index.ts';
import { quoteEvent } from './quotes/index.ts';

export const dealershipTopics = {
  aiConfiguration: aiConfigurations.event,
  cardBrand: cardBrands.event,
  consortium: consortiums.event,
  financing: financings.event,
  motorcycle: motorcycles.event,
  promotion: promotions.event,
  quote: quoteEvent,
};
