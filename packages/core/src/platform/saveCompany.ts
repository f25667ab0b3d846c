import { randomBytes } from 'node:crypto';
import type { CompanyDraft, Language } from '@balcao/contracts';
import { Plan, type Company } from '../companies/index.ts';
import { sql } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { signal } from '../live/index.ts';
import { assertUnique } from '../resources/index.ts';
import { changeSetting } from '../settings/index.ts';
import { assertEmailFree, hashPassword, User } from '../users/index.ts';

type Changes = Partial<Omit<CompanyDraft, 'password'>> & { dueDay?: number };

export async function saveCompany(company: Company, { status, campaignsEnabled, ...fields }: Changes) {
  company.set(fields);
  if (status !== undefined) company.active = status;
  if (company.changed('dueDate')) company.dueDay = fields.dueDay ?? null;
  if (company.changed('planId') && !(await Plan.findByPk(company.planId))) {
    throw new AppError('ERR_NO_PLAN_FOUND', { field: 'planId' });
  }
  if (company.changed('name'))
    await assertUnique(company, 'name', 'ERR_DUPLICATED_COMPANY', sql`plan_id IS NOT NULL`);
  const { id: companyId } = await company.save();
  if (campaignsEnabled !== undefined)
    await changeSetting({ companyId }, 'campaignsEnabled', String(campaignsEnabled));
  signal('accessChanged', { companyId });
}

/** Named after the company. Given no password, they have one that nobody knows, and so must reset it. */
export async function addFirstAdmin(
  { id: companyId, name, email }: Company,
  { password, language }: { password?: string; language?: Language },
): Promise<void> {
  const admin = User.build({ companyId, name, email, language, profile: 'admin' });
  await assertEmailFree(admin);
  admin.passwordHash = await hashPassword(password || randomBytes(24).toString('base64url'));
  await admin.save();
}
