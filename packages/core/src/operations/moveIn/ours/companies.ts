import { OWNER_PLAN } from '../../../accounts/auth/index.ts';
import { Plan } from '../../../accounts/companies/index.ts';
import { reviewInvoices } from '../../../hosting/index.ts';
import { query, sql } from '../../../infra/database/index.ts';
import { fitPlanToFiles } from '../../../infra/files/index.ts';

/** With no plan, a company is in no list and no recurring job, and nobody of it signs in. */
export const HIDDEN_COMPANY = { plan_id: null, active: false };

/** One that comes with no plan gets one with no limits. */
export async function openCompany(
  companyId: number,
  isActive: boolean,
  planId?: number | null,
): Promise<void> {
  planId ??= (await Plan.create(OWNER_PLAN)).id;
  await query(sql`UPDATE companies SET plan_id = ${planId}, active = ${isActive} WHERE id = ${companyId}`);
  await fitPlanToFiles({ companyId });
  // Or the recurring job would issue the invoice that is due, and e-mail it.
  await reviewInvoices({ companyId }, { isQuiet: true });
}
