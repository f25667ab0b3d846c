import type { CompanyDraft, Language } from '@balcao/contracts';
import { welcomeByMail } from '../../accounts/auth/index.ts';
import { Plan, type Company } from '../../accounts/companies/index.ts';
import { assertUnique } from '../../accounts/crud/index.ts';
import { changeSetting, readTypedNumber } from '../../accounts/settings/index.ts';
import { assertEmailFree, generatePassword, hashPassword, User } from '../../accounts/users/index.ts';
import { sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { signal } from '../../infra/realtime/index.ts';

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
  const phone = company.changed('phone') && company.phone;
  const { id: companyId } = await company.save();
  // Nothing is sent to it, so it is only checked, and kept as written.
  if (phone) await readTypedNumber({ companyId }, phone, 'phone');
  if (campaignsEnabled !== undefined)
    await changeSetting({ companyId }, 'campaignsEnabled', String(campaignsEnabled));
  signal('accessChanged', { companyId });
}

/** Named after the company. Given no password, they have one that nobody knows, and are e-mailed a code to replace it. */
export async function addFirstAdmin(
  { id: companyId, name, email }: Company,
  { password, language }: { password?: string; language?: Language },
): Promise<void> {
  const admin = User.build({ companyId, name, email, language, profile: 'admin' });
  await assertEmailFree(admin);
  admin.passwordHash = await hashPassword(password || generatePassword());
  await admin.save();
  if (!password) await welcomeByMail(admin);
}
