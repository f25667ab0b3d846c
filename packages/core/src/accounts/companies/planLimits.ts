import type { ErrorCode, PlanQuantity } from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import { identifier, queryOne, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';

const refusals: Record<PlanQuantity, ErrorCode> = {
  users: 'ERR_USERS_LIMIT',
  connections: 'ERR_CONNECTIONS_LIMIT',
  queues: 'ERR_QUEUES_LIMIT',
};

/** Call it while `withCompanyLock`, so that two requests cannot both take the last place. */
export async function assertPlanHasRoom(
  { companyId }: Actor,
  quantity: PlanQuantity,
  wanted = 1,
): Promise<void> {
  const { allowed, used } = await queryOne<{ allowed: number; used: number }>(sql`
    SELECT count(*) AS used, coalesce((
      SELECT plans.${identifier(quantity)} FROM companies JOIN plans ON plans.id = plan_id
      WHERE companies.id = ${companyId}), 0) AS allowed
    FROM ${identifier(quantity)} WHERE company_id = ${companyId}`);
  if (used + wanted > allowed) throw new AppError(refusals[quantity], { values: { limit: allowed } });
}
