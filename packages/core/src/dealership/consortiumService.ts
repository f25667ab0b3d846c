import { consortiums } from '@balcao/contracts';
import { sql } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { defineResource } from '../resources/index.ts';
import { companyToday } from '../settings/index.ts';
import { defineTerms } from './defineTerms.ts';
import { namesIn, refuseIfUsed } from './inUse.ts';
import { Consortium, ConsortiumDeadline } from './Payer.ts';
import { catalogueViews, onlyActive } from './visibility.ts';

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
  save: async (_actor, consortium, changes) => void (await consortium.set(changes).save()),
  async remove(_actor, consortium) {
    await refuseIfUsed({ motorcycles: sql`${linkedMotorcycles} WHERE consortium_id = ${consortium.id}` });
    await consortium.destroy();
  },
});

export const consortiumDeadlineService = defineTerms({
  model: ConsortiumDeadline,
  ownerKey: 'consortiumId',
  owners: consortiumService,
  defaults: async (actor) => ({ dueDate: await companyToday(actor) }),
  async beforeRemoving({ id }) {
    const values = await namesIn(sql`${linkedMotorcycles}
      JOIN consortium_motorcycle_deadlines ON consortium_motorcycle_id = link.id WHERE consortium_deadline_id = ${id}`);
    if (values.count > 0) throw new AppError('ERR_TERM_IN_USE', { values });
  },
});
