import { billingAddress, isSettingKey, settingsFrom } from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { Company } from './Company.ts';
import { CompanySetting } from './CompanySetting.ts';
import { Plan } from './Plan.ts';

/** What `presentCompany` needs. Requiring the plan leaves deleted companies out. */
export const companyParts = [
  { model: Plan, required: true },
  { model: CompanySetting, separate: true },
];

export function presentCompany(company: Company) {
  const { id, name, email, phone, active: status, recurrence, dueDate, planId, plan, createdAt } = company;
  const values = settingsFrom(company.settings.filter(({ key }) => isSettingKey(key)));
  return {
    id,
    name,
    email,
    phone,
    status,
    recurrence,
    dueDate,
    planId,
    plan,
    createdAt,
    schedules: company.schedules,
    ...billingAddress.parse(company),
    campaignsEnabled: values.campaignsEnabled === 'true',
    settings: Object.entries(values).map(([key, value]) => ({ key, value })),
  };
}

export async function showCompany(actor: Actor, id: number) {
  const company = id === actor.companyId && (await Company.findByPk(id, { include: companyParts }));
  if (!company) throw new AppError('ERR_NO_COMPANY_FOUND');
  return presentCompany(company);
}

/** A transaction in which the company's administrative changes take turns, so that a rule checked stays true. */
export const withCompanyLock = <Result>({ companyId }: Actor, work: () => Promise<Result>): Promise<Result> =>
  transaction(async () => {
    await query(sql`SELECT FROM companies WHERE id = ${companyId} FOR NO KEY UPDATE`);
    return work();
  });

/** The same, for what belongs to no company. */
export const withPlatformLock = <Result>(work: () => Promise<Result>): Promise<Result> =>
  transaction(async () => {
    await query(sql`SELECT FROM installation FOR UPDATE`);
    return work();
  });
