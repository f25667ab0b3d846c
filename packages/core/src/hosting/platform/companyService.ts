import { companies, nextDueDate, todayIn } from '@balcao/contracts';
import { Company, companyParts, presentCompany, withPlatformLock } from '../../accounts/companies/index.ts';
import { defineResource } from '../../accounts/crud/index.ts';
import { readSettings } from '../../accounts/settings/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { forChange, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { room } from '../../infra/realtime/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { deleteCompany } from './deleteCompany.ts';
import { addFirstAdmin, saveCompany } from './saveCompany.ts';

export const companyService = defineResource({
  contract: companies,
  model: Company,
  notFound: 'ERR_NO_COMPANY_FOUND',
  include: companyParts,
  searchIn: ['name', 'email'],
  order: sql`fold(name)`,
  listedFor: () => sql`plan_id IS NOT NULL`,
  views: (company) => [{ rooms: [room.supers], record: presentCompany(company) }],

  async save(actor, company, { password, ...changes }) {
    const isNew = company.isNewRecord;
    if (changes.status === false) assertNotOwn(actor, company, 'status');
    if (changes.dueDate && changes.dueDate !== company.dueDate) assertNotOwn(actor, company, 'dueDate');
    await saveCompany(company, changes);
    if (isNew) await addFirstAdmin(company, { password });
  },

  async remove(actor, company) {
    assertNotOwn(actor, company);
    await deleteCompany({ companyId: company.id });
  },
});

export const advanceDueDate = (actor: UserActor, id: number) =>
  withPlatformLock(async () => {
    // A payment may be moving the same date.
    await Company.findByPk(id, forChange);
    const company = await companyService.find(actor, id);
    assertNotOwn(actor, company);
    const from = company.dueDate ?? todayIn((await readSettings({ companyId: id })).timeZone, now());
    const dueDay = company.dueDay ?? Number(from.slice(8));
    await saveCompany(company, { dueDate: nextDueDate(from, company.recurrence, dueDay), dueDay });
    return presentCompany(await companyService.announce(actor, id));
  });

/** Each of these could lock the platform's owner out. */
function assertNotOwn(actor: UserActor, company: Company, field?: string): void {
  if (company.id === actor.companyId) throw new AppError('ERR_OWN_COMPANY', { field });
}
