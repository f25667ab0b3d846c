import { consortiums } from '@balcao/contracts';
import { defineResource, namesIn, refuseIfUsed } from '../../accounts/crud/index.ts';
import { companyToday } from '../../accounts/settings/index.ts';
import { catalogueViews, onlyActive } from '../../accounts/stores/index.ts';
import { sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { markForReview } from './consortiumReview.ts';
import { defineTerms } from './defineTerms.ts';
import { Consortium, ConsortiumDeadline } from './PaymentMethod.ts';
import { savePaymentMethod } from './savePaymentMethod.ts';
import { usedBy } from './uses.ts';

const linkedMotorcycles = sql`
  SELECT name FROM consortium_motorcycles AS link JOIN motorcycles ON motorcycles.id = motorcycle_id`;

export const consortiumService = defineResource({
  contract: consortiums,
  model: Consortium,
  notFound: 'ERR_NO_CONSORTIUM_FOUND',
  include: [{ model: ConsortiumDeadline, separate: true, order: ['term', 'id'] }],
  searchIn: ['name'],
  order: sql`fold(name)`,
  listedFor: onlyActive(),
  views: (consortium) => catalogueViews(consortium.active, consortium),
  save: (_actor, consortium, changes) => savePaymentMethod(consortium, changes),
  async remove(_actor, consortium) {
    await refuseIfUsed(
      usedBy('motorcycles', sql`${linkedMotorcycles} WHERE consortium_id = ${consortium.id}`),
    );
    await consortium.destroy();
  },
});

export const consortiumDeadlineService = defineTerms({
  model: ConsortiumDeadline,
  ownerKey: 'consortiumId',
  owners: consortiumService,
  distinctBy: ['term'],
  defaults: async (actor) => ({ dueDate: await companyToday(actor) }),
  async beforeChanging(actor, deadline) {
    const linksPricingIt = sql`id IN (
      SELECT consortium_motorcycle_id FROM consortium_motorcycle_deadlines WHERE consortium_deadline_id = ${deadline.id})`;
    if (deadline.changed('term')) await markForReview(actor, linksPricingIt);
  },
  async beforeRemoving({ id }) {
    const values = await namesIn(sql`${linkedMotorcycles}
      JOIN consortium_motorcycle_deadlines ON consortium_motorcycle_id = link.id WHERE consortium_deadline_id = ${id}`);
    if (values.count > 0) throw new AppError('ERR_TERM_IN_USE', { values });
  },
});
