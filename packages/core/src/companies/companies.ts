import type { Actor } from '../access/index.ts';
import { query, sql, transaction } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { listSettings } from '../settings/index.ts';
import { Company } from './Company.ts';
import { Plan } from './Plan.ts';

export async function showCompany(actor: Actor, id: number) {
  const company = id === actor.companyId && (await Company.findByPk(id, { include: [Plan] }));
  if (!company) throw new AppError('ERR_NO_COMPANY_FOUND');
  const { name, email, phone, recurrence, dueDate, plan } = company;
  return { id, name, email, phone, recurrence, dueDate, plan, settings: await listSettings(actor) };
}

/** A transaction in which the company's administrative changes take turns, so that a rule checked stays true. */
export const administering = <Result>({ companyId }: Actor, work: () => Promise<Result>): Promise<Result> =>
  transaction(async () => {
    await query(sql`SELECT FROM companies WHERE id = ${companyId} FOR NO KEY UPDATE`);
    return work();
  });
