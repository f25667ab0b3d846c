import { addDays, defaultSettings, todayIn, TRIAL_DAYS, type SignUpDraft } from '@balcao/contracts';
import { Company, Plan, presentCompany, withPlatformLock } from '../../accounts/companies/index.ts';
import { changeSetting } from '../../accounts/settings/index.ts';
import { queryOne, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { companyService } from './companyService.ts';
import { addFirstAdmin, saveCompany } from './saveCompany.ts';

interface SignUpState {
  isOpen: boolean;
}

export const readSignUpState = () =>
  queryOne<SignUpState>(sql`SELECT is_sign_up_open AS is_open FROM installation`);

export const setSignUpState = ({ isOpen }: SignUpState) =>
  queryOne<SignUpState>(
    sql`UPDATE installation SET is_sign_up_open = ${isOpen} RETURNING is_sign_up_open AS is_open`,
  );

export const signUp = ({ password, language, timeZone = defaultSettings.timeZone, ...fields }: SignUpDraft) =>
  withPlatformLock(async () => {
    if (!(await readSignUpState()).isOpen) throw new AppError('ERR_SIGNUP_CLOSED');
    const plan = await Plan.findOne({ where: { id: fields.planId, isPublic: true } });
    if (!plan) throw new AppError('ERR_NO_PLAN_FOUND', { field: 'planId' });

    const company = Company.build();
    await saveCompany(company, {
      ...fields,
      dueDate: addDays(todayIn(timeZone, now()), TRIAL_DAYS),
      // It would outlast the plan, so only a super grants it.
      campaignsEnabled: false,
    });
    const actor = { companyId: company.id };
    await changeSetting(actor, 'timeZone', timeZone);
    await addFirstAdmin(company, { password, language });
    return presentCompany(await companyService.announce(actor, company.id, 'create'));
  });
