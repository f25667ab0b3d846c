import { cardBrands } from '@balcao/contracts';
import { sql } from '../database/index.ts';
import { defineResource } from '../resources/index.ts';
import { defineTerms } from './defineTerms.ts';
import { CardBrand, Tax } from './Payer.ts';
import { catalogueViews, onlyActive } from './visibility.ts';

export const cardBrandService = defineResource({
  contract: cardBrands,
  model: CardBrand,
  notFound: 'ERR_NO_CARD_BRAND_FOUND',
  include: [{ model: Tax, separate: true, order: ['installmentCount', 'id'] }],
  searchIn: ['name'],
  order: sql`fold(name)`,
  listedFor: onlyActive(),
  views: (brand) => catalogueViews(brand.active, brand),
  save: async (_actor, brand, changes) => void (await brand.set(changes).save()),
  remove: (_actor, brand) => brand.destroy(),
});

export const taxService = defineTerms({ model: Tax, ownerKey: 'cardBrandId', owners: cardBrandService });
