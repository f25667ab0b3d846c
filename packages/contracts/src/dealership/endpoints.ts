export {
  aiConfigurationEndpoints as aiConfigurations,
  cardBrandEndpoints as cardBrands,
  consortiumDeadlineEndpoints as consortiumDeadlines,
  consortiumLinkEndpoints as consortiumLinks,
  consortiumEndpoints as consortiums,
  financingTermEndpoints as financingTerms,
  financingEndpoints as financings,
  motorcycleEndpoints as motorcycles,
  priceListEndpoints as priceList,
  promotionEndpoints as promotions,
  taxEndpoints as taxes,
} from './catalogue/index.ts';
export { quoteEndpoints as quotes } from './quotes/index.ts';
