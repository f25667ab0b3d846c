import { cardBrands } from '@balcao/contracts';
import { defineResource } from '../../accounts/crud/index.ts';
import { catalogueViews, onlyActive } from '../../accounts/stores/index.ts';
import { sql } from '../../infra/database/index.ts';
import { defineTerms } from './defineTerms.ts';
import { CardBrand, Tax } from './PaymentMethod.ts';
import { savePaymentMethod } from './savePaymentMethod.ts';

export const cardBrandService = defineResource({
  contract: cardBrands,
  model: CardBrand,
  notFound: 'ERR_NO_CARD_BRAND_FOUND',
  include: [{ model: Tax, separate: true, order: ['installmentCount', 'id'] }],
  searchIn: ['name'],
  order: sql`fold(name)`,
  listedFor: onlyActive(),
  views: (brand) => catalogueViews(brand.active, brand),
  save: (_actor, brand, changes) => savePaymentMethod(brand, changes),
  remove: (_actor, brand) => brand.destroy(),
});

export const taxService = defineTerms({
  model: Tax,
  ownerKey: 'cardBrandId',
  owners: cardBrandService,
  distinctBy: ['installmentCount'],
});
