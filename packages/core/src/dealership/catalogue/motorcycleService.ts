import { isLessThan, motorcycles, promotions } from '@balcao/contracts';
import { assertUnique, defineResource, narrowed, refuseIfUsed } from '../../accounts/crud/index.ts';
import { catalogueViews, onlyActive } from '../../accounts/stores/index.ts';
import { sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { markForReview } from './consortiumReview.ts';
import { ConsortiumLink, Motorcycle, Promotion } from './Motorcycle.ts';
import { Consortium } from './PaymentMethod.ts';
import { sanitise } from './richText.ts';
import { quotesWith, usedBy } from './uses.ts';

export const isUnderMinimum = (
  price: string,
  { useMinValue, minValue }: Pick<Motorcycle, 'useMinValue' | 'minValue'>,
): boolean => useMinValue && minValue !== null && isLessThan(price, minValue);

export const motorcycleService = defineResource({
  contract: motorcycles,
  model: Motorcycle,
  notFound: 'ERR_NO_MOTORCYCLE_FOUND',
  include: [{ model: ConsortiumLink, include: [Consortium], separate: true, order: ['id'] }],
  searchIn: ['name', 'crm_id'],
  order: sql`fold(name)`,
  listedFor: onlyActive(),
  views(motorcycle) {
    const consortiums = motorcycle.links.map(({ consortium: { id, name, active }, needsReview }) => ({
      id,
      name,
      active,
      needsReview,
    }));
    const { minValue, useMinValue, ...open } = narrowed(motorcycles.record, motorcycle);
    const forStaff = { ...open, consortiums: consortiums.filter(({ active }) => active) };
    const whole = { ...open, consortiums, minValue, useMinValue };
    return catalogueViews<typeof forStaff>(motorcycle.active, whole, forStaff);
  },

  async save(actor, motorcycle, changes) {
    motorcycle.set(changes);
    for (const field of ['description', 'fullDescription'] as const)
      if (changes[field]) motorcycle[field] = sanitise(changes[field]);
    if (motorcycle.changed('crmId')) await assertUnique(motorcycle, 'crmId', 'ERR_DUPLICATED_CRM_ID');
    if (motorcycle.useMinValue && !motorcycle.minValue)
      throw new AppError('ERR_MINIMUM_REQUIRED', { field: 'minValue' });
    if (isUnderMinimum(motorcycle.value, motorcycle))
      throw new AppError('ERR_MINIMUM_OVER_VALUE', { field: 'minValue' });
    if (!motorcycle.isNewRecord && motorcycle.changed('value'))
      await markForReview(actor, sql`motorcycle_id = ${motorcycle.id}`);
    await motorcycle.save();
  },

  async remove(_actor, motorcycle) {
    const its = sql`motorcycle_id = ${motorcycle.id}`;
    await refuseIfUsed(
      usedBy('promotions', sql`SELECT title AS name FROM motorcycle_promotions WHERE ${its}`),
      usedBy(
        'consortiums',
        sql`SELECT name FROM consortium_motorcycles JOIN consortiums ON consortiums.id = consortium_id WHERE ${its}`,
      ),
      usedBy(
        'financings',
        sql`SELECT name FROM financing_motorcycles JOIN financings ON id = financing_id WHERE ${its}`,
      ),
      quotesWith('motorcycle_id', motorcycle.id),
    );
    await motorcycle.destroy();
  },
});

export const promotionService = defineResource({
  contract: promotions,
  model: Promotion,
  notFound: 'ERR_NO_PROMOTION_FOUND',
  include: [{ model: Motorcycle, attributes: ['id', 'name', 'active'] }],
  searchIn: ['title', 'description'],
  order: sql`end_date DESC`,
  listedFor: onlyActive(sql`active AND motorcycle_id IN (SELECT id FROM motorcycles WHERE active)`),
  views: (promotion) => catalogueViews(promotion.active && promotion.motorcycle.active, promotion),

  async save(actor, promotion, changes) {
    if (changes.motorcycleId) await motorcycleService.find(actor, changes.motorcycleId);
    promotion.set(changes);
    if (promotion.endDate < promotion.startDate)
      throw new AppError('ERR_PROMOTION_BACKWARDS', { field: 'endDate' });
    await promotion.save();
  },
  remove: (_actor, promotion) => promotion.destroy(),
});
