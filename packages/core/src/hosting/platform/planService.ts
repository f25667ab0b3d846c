import { plans, type LongListQuery } from '@balcao/contracts';
import { Company, Plan } from '../../accounts/companies/index.ts';
import { assertUnique, defineResource, longPage } from '../../accounts/crud/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { room, signal } from '../../infra/realtime/index.ts';

const COMPANIES_NAMED = 5;

export const planService = defineResource({
  contract: plans,
  model: Plan,
  notFound: 'ERR_NO_PLAN_FOUND',
  searchIn: ['name'],
  order: sql`fold(name)`,
  views: (plan) => [{ rooms: [room.supers], record: plan }],

  async save(_actor, plan, changes) {
    const isNew = plan.isNewRecord;
    plan.set({ ...(isNew && { isPublic: true }), ...changes });
    if (plan.changed('name')) await assertUnique(plan, 'name', 'ERR_DUPLICATED_NAME');
    await plan.save();
    if (!isNew) signal('accessChanged', { planId: plan.id });
  },

  async remove(_actor, plan) {
    const { rows, count } = await Company.findAndCountAll({
      where: { planId: plan.id },
      order: ['name'],
      limit: COMPANIES_NAMED,
    });
    const others = count > rows.length ? ` (+${count - rows.length})` : '';
    const companies = rows.map(({ name }) => name).join(', ') + others;
    if (count > 0) throw new AppError('ERR_PLAN_IN_USE', { values: { companies } });
    await plan.destroy();
  },
});

export const listPlans = (page: LongListQuery) =>
  query<Plan>(sql`SELECT * FROM plans ORDER BY fold(name), id ${longPage(page)}`);

export const listPublicPlans = (page: LongListQuery) =>
  query<Plan>(sql`SELECT * FROM plans WHERE is_public ORDER BY id ${longPage(page)}`);
